// Fetching the game, and after it the pictures that its front page can do without.

const WASM_BYTES = Number("{wasm bytes}");
const PICTURE_BYTES = Number("{picture bytes}");
/** @type {Record<string, [start: number, end: number]>} */
const PICTURE_INDEX = JSON.parse('{picture index}');

/** @type {Uint8Array | undefined} */
let latePictures;
/** @type {Promise<unknown>} */
let latePicturesArrive;

/**
 * @param {string} name
 * @param {number} length Anything else is cut off, or a host's error page.
 * @param {(received: number) => void} report
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function fetchExactly(name, length, report) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ ((await fetch(name)).body).getReader();
  const bytes = new Uint8Array(length);
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, received);
    report((received += part.value.length));
  }
  if (received < length) {
    throw new RangeError(`${name} is cut short`);
  }
  return bytes;
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function download() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const packed = await fetchExactly("hoppski-{build}.wasm", WASM_BYTES, (received) => (progress.value = received));
  latePicturesArrive = fetchExactly("hoppski-{build}.bin", PICTURE_BYTES, ignore).then(
    (bytes) => (latePictures = bytes),
    () => explain(NO_DOWNLOAD),
  );
  return packed;
}

/**
 * The other half is examples/web/unpacker.rs.
 * @param {BufferSource} packed
 * @returns {Promise<WebAssembly.Module>}
 */
async function unpack(packed) {
  let place = [0, 0];
  const page = { deliver: (/** @type {number[]} */ ...numbers) => (place = numbers) };
  const { instance } = await WebAssembly.instantiate(packed, { page });
  const unpacker = /** @type {{unpack(): void, memory: WebAssembly.Memory}} */ (instance.exports);
  unpacker.unpack();
  return WebAssembly.compile(new Uint8Array(unpacker.memory.buffer, place[0], place[1]));
}

provided.await_late_pictures = () => answerLater(latePicturesArrive.then(() => []));

provided.late_picture = (path) => {
  const place = PICTURE_INDEX[textAt(path)];
  if (latePictures && place) {
    answer(latePictures.subarray(...place));
  }
};
