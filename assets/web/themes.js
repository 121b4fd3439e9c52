// Users' themes: picking or dropping their files, decoding them, and keeping them in IndexedDB.

/** @typedef {[name: string, stem: string, kind: string, content: string | Uint8ClampedArray]} ThemeFile */
/** @typedef {{id: string, files: ThemeFile[]}} Theme */

const PIECES = ["green", "red"];

/** @type {Map<string, number>} The longest side for each picture that the game wants, or 0 for text. */
const wantedFiles = new Map();
const fileLimits = { bytes: 0, pixels: 0 };
/** @type {Map<string, Theme>} */
const keptThemes = new Map();
/** @type {Theme[]} Read, and waiting for the game to collect them. */
const readyThemes = [];
/** @type {Theme | undefined} The last one added, until the game accepts it. */
let newTheme;
/** Hears when another tab has stored a theme, or the id of one that it has removed. */
const otherTabs = new BroadcastChannel("hoppski-themes");

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @returns {Promise<IDBObjectStore>}
 */
async function themeStore(mode) {
  const opening = indexedDB.open("hoppski");
  opening.onupgradeneeded = () => opening.result.createObjectStore("themes", { keyPath: "id" });
  return (await settled(opening)).transaction("themes", mode).objectStore("themes");
}

/** @returns {Promise<void>} */
async function loadKeptThemes() {
  for (const theme of await settled((await themeStore("readonly")).getAll())) {
    keptThemes.set(theme.id, theme);
  }
}

/**
 * @param {File} file
 * @returns {Promise<string>} Read by `FileReader`, which also knows Notepad's UTF-16.
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

/**
 * @param {File} file
 * @returns {Promise<HTMLImageElement>} Loading gives the size, upright, without decoding the pixels.
 */
function measurePicture(file) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * @param {File} file
 * @param {number} longestSide
 * @returns {Promise<[string, string | Uint8ClampedArray]>} The kind and the content.
 */
async function readThemeFile(file, longestSide) {
  if (file.size > fileLimits.bytes) {
    return ["large", ""];
  } else if (!longestSide) {
    return ["text", await readText(file)];
  } else if (!file.size) {
    return ["empty", ""];
  }
  const { width, height } = await measurePicture(file);
  if (width * height > fileLimits.pixels) {
    return ["pixels", ""];
  }
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const bitmap = await createImageBitmap(file, { resizeWidth, resizeHeight, resizeQuality: "high" });
  const surface = new OffscreenCanvas(resizeWidth, resizeHeight);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (surface.getContext("2d", { willReadFrequently: true }));
  context.drawImage(bitmap, 0, 0);
  return [String(resizeWidth), context.getImageData(0, 0, resizeWidth, resizeHeight).data];
}

/**
 * @param {File} file
 * @returns {string}
 */
function stemOf(file) {
  return file.name.split(".")[0].trim().toLowerCase();
}

/**
 * Pictures from a camera cannot easily be renamed, so loose ones stand in for the missing pieces.
 * @param {File[]} files
 * @param {string[]} missing
 * @returns {[string, File][]} Each file with its stem.
 */
function castPictures(files, missing) {
  const strangers = files.filter((file) => file.type.startsWith("image/") && !wantedFiles.has(stemOf(file)));
  const open = missing.filter((stem) => !files.some((file) => stemOf(file) === stem));
  return files.map((file) => [open[strangers.indexOf(file)] ?? stemOf(file), file]);
}

/**
 * A lone picture adds to the last files if those were refused, so that they can come one at a time.
 * @param {File[]} files
 * @param {string} [folder]
 * @returns {Promise<void>}
 */
async function addTheme(files, folder) {
  const earlier = folder || files.length > 1 ? [] : (newTheme?.files.filter((file) => file[3].length) ?? []);
  const missing = folder ? [] : PIECES.filter((stem) => !earlier.some((file) => file[1] === stem));
  /** @type {ThemeFile[]} */
  const read = [];
  for (const [stem, file] of castPictures(files, missing)) {
    const longestSide = wantedFiles.get(stem);
    if (longestSide !== undefined) {
      const [kind, content] = await readThemeFile(file, longestSide).catch(() => ["damaged", ""]);
      read.push([file.name, stem, kind, content]);
    }
  }
  // Another tab may have taken the next number.
  await loadKeptThemes().catch(ignore);
  let number = 1;
  while (keptThemes.has(`/My theme ${number}`)) {
    number += 1;
  }
  const unreplaced = earlier.filter((file) => !read.some((other) => other[1] === file[1]));
  newTheme = { id: `/${folder ?? `My theme ${number}`}`, files: [...unreplaced, ...read] };
  readyThemes.push(newTheme);
  wake();
}

/**
 * @param {DragEvent} event
 * @returns {Promise<void>}
 */
async function takeDrop(event) {
  event.preventDefault();
  const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 1 && /^(hoppski-progress|save).*\.txt$/i.test(files[0].name)) {
      return loadProgress(files[0]);
    }
    return files.length ? addTheme(files) : undefined;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {File[]} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} A batch of them: there is no way to ask for all. */
    const entries = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!entries.length) {
      return addTheme(files, entry.name);
    }
    for (const item of entries.filter((item) => item.isFile)) {
      await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (item).file((file) => resolve(files.push(file)), resolve));
    }
  }
}

function listenForThemes() {
  otherTabs.onmessage = ({ data: removed }) => {
    keptThemes.delete(removed);
    loadKeptThemes().catch(ignore).then(wake);
  };
  window.ondrop = takeDrop;
}

provided.limit_files = (bytes, pixels) => Object.assign(fileLimits, { bytes, pixels });
provided.want_file = (stem, longestSide) => wantedFiles.set(textAt(stem), longestSide);
provided.list_themes = () => answer(...keptThemes.keys());
provided.pick_theme = () => pickFiles("theme-picker", addTheme);

provided.read_theme = (address) => {
  const id = textAt(address);
  readyThemes.push(keptThemes.get(id) ?? { id, files: [] });
  wake();
};

provided.next_theme = () => {
  const theme = readyThemes.shift();
  if (theme) {
    answer(theme.id, ...theme.files.flat());
  }
  return theme === newTheme;
};

let themeWasLost = false;

provided.keep_theme = () => {
  const theme = /** @type {Theme} */ (newTheme);
  newTheme = undefined;
  keptThemes.set(theme.id, theme);
  const stored = themeStore("readwrite").then((store) => new Promise((resolve, reject) => {
    store.put(theme);
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  }));
  stored.then(() => otherTabs.postMessage(null), () => {
    themeWasLost = true;
    wake();
  });
};

provided.theme_was_lost = () => {
  const wasLost = themeWasLost;
  themeWasLost = false;
  return wasLost;
};

provided.remove_theme = (address) => {
  const id = textAt(address);
  keptThemes.delete(id);
  themeStore("readwrite").then((store) => settled(store.delete(id))).then(() => otherTabs.postMessage(id), ignore);
};
