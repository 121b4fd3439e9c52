// The save, in local storage.

const SAVE_KEY = "hoppski-save";

/** @type {string | null} A save that could not be stored. It still survives a reload of this tab. */
let unstored = history.state;

provided.read_save = () => {
  try {
    const text = unstored ?? localStorage.getItem(SAVE_KEY);
    if (text !== null) {
      answer(text);
    }
  } catch {
    // Blocked storage is as good as empty. Writing is what tells the player.
  }
};

provided.write_save = (address) => {
  const text = textAt(address);
  try {
    localStorage.setItem(SAVE_KEY, text);
    unstored = null;
  } catch {
    unstored = text;
  }
  if (unstored !== history.state) {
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
