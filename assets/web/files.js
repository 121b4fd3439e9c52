// A user's files: holding them for the game, and decoding and encoding them when it asks.

/** @typedef {[kind: string, content: Answer]} Content A picture's kind is its width. */

const fileLimits = { bytes: 0, pixels: 0 };
/** @type {Map<number, Blob>} */
const heldFiles = new Map();
let lastFileNumber = 0;

/**
 * @param {Blob} file
 * @returns {number}
 */
function holdFile(file) {
  heldFiles.set(++lastFileNumber, file);
  return lastFileNumber;
}

/**
 * @param {File[]} files
 * @param {string} [folder]
 * @returns {Answer[]} None if nothing was chosen.
 */
function parcelOf(files, folder = "") {
  const held = files.flatMap((file) => [file.name, String(holdFile(file))]);
  return folder || held.length ? [folder.normalize(), ...held] : [];
}

/**
 * @param {Blob} file
 * @returns {Promise<Uint8Array>}
 */
async function readBytes(file) {
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {Blob} file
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
 * @param {Blob} file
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
 * @param {number} width
 * @param {number} height
 * @returns {CanvasRenderingContext2D} Not an `OffscreenCanvas`'s, which Safari lacks before 16.4.
 */
function surfaceOf(width, height) {
  const surface = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {Blob} file
 * @param {number} longestSide
 * @returns {Promise<Content>}
 */
async function readPicture(file, longestSide) {
  const { width, height } = await measurePicture(file);
  if (width * height > fileLimits.pixels) {
    return ["pixels", ""];
  }
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const bitmap = await createImageBitmap(file, { resizeWidth, resizeHeight, resizeQuality: "high" });
  const surface = surfaceOf(resizeWidth, resizeHeight);
  surface.drawImage(bitmap, 0, 0, resizeWidth, resizeHeight);
  bitmap.close();
  return [String(resizeWidth), surface.getImageData(0, 0, resizeWidth, resizeHeight).data];
}

/**
 * Text is normalised, since a Mac may write a letter and its accent apart.
 * @param {Blob} file
 * @param {string} kind
 * @param {number} longestSide
 * @param {number} head How much of a picture that cannot be decoded the game wants to see.
 * @returns {Promise<Content>}
 */
async function readFile(file, kind, longestSide, head) {
  if (file.size > fileLimits.bytes) {
    return ["large", ""];
  } else if (kind === "text") {
    return [kind, (await readText(file)).normalize()];
  } else if (!file.size) {
    return ["empty", ""];
  } else if (kind === "bytes") {
    return [kind, await readBytes(file)];
  }
  return readPicture(file, longestSide).catch(async () => ["damaged", await readBytes(file.slice(0, head))]);
}

provided.limit_files = (bytes, pixels) => Object.assign(fileLimits, { bytes, pixels });
provided.hold_file = (content) => holdFile(new Blob([bytesAt(content)]));
provided.release_file = (number) => heldFiles.delete(number);

provided.read_file = (number, kind, longestSide, head) => {
  return answerLater(readFile(/** @type {Blob} */ (heldFiles.get(number)), textAt(kind), longestSide, head));
};

provided.encode_png = (pixels, width) => {
  const picture = new ImageData(bytesAt(pixels), width);
  const surface = surfaceOf(width, picture.height);
  surface.putImageData(picture, 0, 0);
  return answerLater(Promise.all([new Promise((resolve) => surface.canvas.toBlob(resolve)).then(readBytes)]));
};
