// The save, in local storage.

const SAVE_KEY = "hoppski-save";

/**
 * A save that could not be stored, and what it was to replace. It survives a reload of this tab.
 * @type {{text: string, replaces: string | null} | null}
 */
let unstored = history.state;

/** @returns {string | null} */
function storedSave() {
  try {
    return localStorage.getItem(SAVE_KEY);
  } catch {
    // Blocked storage is as good as empty. Writing is what tells the player.
    return null;
  }
}

provided.read_save = () => {
  const stored = storedSave();
  // What another tab has stored since must not be written over unread.
  const text = unstored?.replaces === stored ? unstored.text : stored;
  if (text !== null) {
    answer(text);
  }
};

provided.write_save = (address) => {
  const text = textAt(address);
  try {
    localStorage.setItem(SAVE_KEY, text);
    unstored = null;
  } catch {
    unstored = { text, replaces: storedSave() };
  }
  if (unstored || history.state) {
    replaceHistory(location.href);
  }
  return unstored === null;
};

provided.set_save_aside = () => {
  try {
    let number = 1;
    while (localStorage.getItem(`${SAVE_KEY}-damaged-${number}`) !== null) {
      number += 1;
    }
    const key = `${SAVE_KEY}-damaged-${number}`;
    localStorage.setItem(key, localStorage.getItem(SAVE_KEY) ?? "");
    localStorage.removeItem(SAVE_KEY);
    answer(key);
  } catch {
    // No answer: the game then leaves the save alone.
  }
};

/** @param {string} address */
function replaceHistory(address) {
  try {
    history.replaceState(unstored, "", address);
  } catch {
    // Browsers limit how often this may be done, and sandboxed frames may forbid it.
  }
}
