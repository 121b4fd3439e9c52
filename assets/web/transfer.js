// Saving progress as a download, and loading it from a file.

/** @type {{isText: boolean, text: string}[]} Read or refused, and waiting for the game to collect them. */
const loadedFiles = [];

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

provided.pick_progress = () => pickFiles("progress-picker", ([file]) => loadProgress(file));

provided.next_progress = () => {
  const file = loadedFiles.shift();
  if (file) {
    answer(file.text);
  }
  return file?.isText;
};

provided.download = (name, text) => {
  const href = URL.createObjectURL(new Blob([textAt(text)], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: textAt(name) }).click();
};
