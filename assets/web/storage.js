// The save, in local storage.

const SAVE_KEY = "hoppski-save";

/**
 * A save that could not be stored, and what it was to replace. It survives a reload of this tab.
 * @type {{text: string, replaces: string | null} | null}
 */
let unstored = history.state?.text ? history.state : null;

/** @returns {string | null} */
function storedSave() {
  try {
    return localStorage.getItem(SAVE_KEY);
  } catch {
    // Blocked storage is as good as empty. Writing is what tells the player.
    return null;
  }
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function store(text) {
  const earlier = unstored;
  try {
    localStorage.setItem(SAVE_KEY, text);
    unstored = null;
  } catch {
    unstored = { text, replaces: storedSave() };
  }
  if (unstored || earlier) {
    updateHistory();
  }
  return unstored === null;
}

function listenToStorage() {
  addEventListener("storage", wake);
  addEventListener("pagehide", () => {
    // What another tab has stored since must not be written over unread.
    if (unstored?.replaces === storedSave()) {
      store(unstored.text);
    }
  });
}

provided.write_save = (text) => store(textAt(text));

provided.read_save = () => {
  const text = storedSave();
  if (text !== null) {
    answer(text);
  }
};

provided.read_unstored = () => {
  if (unstored) {
    answer(unstored.replaces ?? "", unstored.text);
  }
};

provided.copy_save_aside = () => {
  try {
    const text = storedSave() ?? "";
    let number = 1;
    while ((localStorage.getItem(`${SAVE_KEY}-damaged-${number}`) ?? text) !== text) {
      number += 1;
    }
    localStorage.setItem(`${SAVE_KEY}-damaged-${number}`, text);
    answer(`${SAVE_KEY}-damaged-${number}`);
  } catch {
    // No answer: the game then leaves the save alone.
  }
};

// It is missing over plain HTTP.
provided.protect_storage = () => navigator.storage?.persist?.().catch(ignore);
provided.is_in_frame = () => IS_IN_FRAME;
// A game that has been added to the home screen is spared.
provided.erases_storage = () => IS_WEBKIT && !matchMedia("(display-mode: standalone)").matches;
