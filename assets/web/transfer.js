// Files on their way in and out: picked, dropped or downloaded.

/** @type {{isText: boolean, text: string}[]} Read or refused, and waiting for the game to collect them. */
const loadedFiles = [];
/** @type {Answer[][]} Dropped, and waiting likewise. */
const droppedParcels = [];

/**
 * @param {string} id Of a file input.
 * @returns {Promise<File[]>}
 */
function pickFiles(id) {
  const picker = /** @type {HTMLInputElement} */ (element(id));
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => {
      resolve([...(picker.files ?? [])]);
      // Or choosing the same files again would not count as a change.
      picker.value = "";
    };
    picker.click();
  });
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<File[]>}
 */
async function filesIn(folder) {
  const reader = folder.createReader();
  /** @type {File[]} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} A batch of them: there is no way to ask for all. */
    const entries = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!entries.length) {
      return files;
    }
    for (const item of entries.filter((item) => item.isFile)) {
      await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (item).file((file) => resolve(files.push(file)), resolve));
    }
  }
}

/**
 * @param {DragEvent} event
 * @returns {Promise<void>}
 */
async function takeDrop(event) {
  event.preventDefault();
  const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry();
  const files = [...(event.dataTransfer?.files ?? [])];
  if (entry?.isDirectory) {
    droppedParcels.push(parcelOf(await filesIn(/** @type {FileSystemDirectoryEntry} */ (entry)), entry.name));
  } else if (files.length === 1 && /^(hoppski-progress|save).*\.txt$/i.test(files[0].name)) {
    await loadProgress(files[0]);
  } else {
    droppedParcels.push(parcelOf(files));
  }
  wake();
}

/**
 * @param {File} file
 * @returns {Promise<void>}
 */
async function loadProgress(file) {
  try {
    const isText = file.size <= fileLimits.bytes;
    loadedFiles.push({ isText, text: isText ? await readText(file) : "it is far too large" });
  } catch {
    loadedFiles.push({ isText: false, text: "the browser cannot open it" });
  }
  wake();
}

provided.pick_progress = () => pickFiles("progress-picker").then(([file]) => file && loadProgress(file));
provided.pick_files = () => answerLater(pickFiles("theme-picker").then(parcelOf));
provided.next_drop = () => answer(...(droppedParcels.shift() ?? []));

provided.next_progress = () => {
  const file = loadedFiles.shift();
  if (file) {
    answer(file.text);
  }
  return file?.isText;
};

provided.download = (name, mediaType, content) => {
  const href = URL.createObjectURL(new Blob([bytesAt(content)], { type: textAt(mediaType) }));
  Object.assign(document.createElement("a"), { href, download: textAt(name) }).click();
};
