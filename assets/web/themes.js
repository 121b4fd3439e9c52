// Keeping users' themes in IndexedDB, already decoded.

/** @typedef {[name: string, stem: string, ...content: Content]} ThemeFile */
/** @typedef {{id: string, files: ThemeFile[]}} Theme */

/** @type {Map<string, number>} Every theme's id, with a number that changes when the theme does. */
const themeStamps = new Map();
/** @type {Map<string, Theme>} Those that the browser would not store. */
const unstoredThemes = new Map();
/** @type {ThemeFile[]} For the next theme to be kept. */
const revisedFiles = [];
/** Hears when another tab has stored or removed a theme. */
const otherTabs = new BroadcastChannel("hoppski-themes");
/** @type {Promise<unknown>} */
let lastThemeWork = Promise.resolve();

/**
 * Each use of the database waits for the one before, so that a theme can be removed and then stored anew.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function askThemeStore(mode, ask) {
  const work = lastThemeWork.then(openDatabase).then((database) => new Promise((resolve, reject) => {
    const transaction = database.transaction("themes", mode);
    const request = ask(transaction.objectStore("themes"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
    database.close();
  }));
  lastThemeWork = work.catch(ignore);
  return work;
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("hoppski");
    opening.onupgradeneeded = () => opening.result.createObjectStore("themes", { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
}

/** @returns {Promise<void>} Only their names: each is read when it is needed. */
async function loadKeptThemes() {
  for (const id of await askThemeStore("readonly", (store) => store.getAllKeys())) {
    noteTheme({ id: String(id), isThere: true });
  }
}

/** @param {{id: string, isThere: boolean}} news */
function noteTheme({ id, isThere }) {
  if (isThere) {
    themeStamps.set(id, (themeStamps.get(id) ?? 0) + 1);
  } else {
    themeStamps.delete(id);
  }
}

/**
 * @param {string} id
 * @returns {Promise<ThemeFile[]>}
 */
async function filesOfTheme(id) {
  /** @type {Theme | undefined} */
  const theme = unstoredThemes.get(id) ?? (await askThemeStore("readonly", (store) => store.get(id)));
  return theme?.files ?? [];
}

/**
 * @param {string} id
 * @param {boolean} isNew
 * @param {ThemeFile[]} revised Each takes the place of the files with its stem.
 * @returns {Promise<Answer[]>}
 */
async function keepTheme(id, isNew, revised) {
  const earlier = isNew ? [] : await filesOfTheme(id);
  const unchanged = earlier.filter(([, stem]) => !revised.some(([, other]) => other === stem));
  const theme = { id, files: [...unchanged, ...revised.filter(([, , kind]) => kind !== "gone")] };
  unstoredThemes.set(id, theme);
  noteTheme({ id, isThere: true });
  // Adding fails where another tab has only just taken the name, and so spares its theme.
  await askThemeStore("readwrite", (store) => (isNew ? store.add(theme) : store.put(theme)));
  unstoredThemes.delete(id);
  otherTabs.postMessage({ id, isThere: true });
  return [id];
}

function listenForThemes() {
  otherTabs.onmessage = ({ data }) => {
    // A tab that still runs an older version says something else.
    if (data?.id) {
      noteTheme(data);
      wake();
    }
  };
  window.ondrop = takeDrop;
}

provided.list_themes = () => answer(...[...themeStamps.keys()].sort());
provided.stamp_theme = (id) => themeStamps.get(textAt(id)) ?? -1;
provided.read_theme = (id) => answerLater(filesOfTheme(textAt(id)).then((files) => files.flat()));
provided.revise_file = (name, stem, kind, content) => revisedFiles.push([textAt(name), textAt(stem), textAt(kind), bytesAt(content)]);
provided.keep_theme = (id, isNew) => answerLater(keepTheme(textAt(id), Boolean(isNew), revisedFiles.splice(0)));

provided.replace_theme = (address) => {
  const theme = { id: textAt(address), files: revisedFiles.splice(0) };
  const news = { id: theme.id, isThere: true };
  return answerLater(askThemeStore("readwrite", (store) => store.put(theme)).then(() => {
    noteTheme(news);
    otherTabs.postMessage(news);
    return [];
  }));
};

provided.remove_theme = (address) => {
  const news = { id: textAt(address), isThere: false };
  noteTheme(news);
  unstoredThemes.delete(news.id);
  askThemeStore("readwrite", (store) => store.delete(news.id)).then(() => otherTabs.postMessage(news), ignore);
};
