// Passing text and bytes to and from the game. The other half is src/platform/web/page.rs.

/** @type {Record<string, (...numbers: number[]) => unknown>} What the game can call. */
const provided = {};

const IS_IN_FRAME = window.top !== window;

/** @type {(Uint8Array | Uint8ClampedArray)[]} */
const answers = [];

/** @param {...(string | Uint8ClampedArray)} values */
function answer(...values) {
  for (const value of values) {
    answers.push(typeof value === "string" ? new TextEncoder().encode(value) : value);
  }
}

provided.answer_length = () => answers[0]?.length ?? -1;

provided.take_answer = (address) => {
  new Uint8Array(wasm_memory.buffer).set(answers.shift() ?? [], address);
};

/**
 * @param {number} address Of a `Text`.
 * @returns {string}
 */
function textAt(address) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, address, 2);
  return new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, start, length));
}

/** The game sleeps until it is asked for a frame. */
function wake() {
  importObject.env.sapp_schedule_update();
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id Of a file input.
 * @param {(files: File[]) => unknown} take
 */
function pickFiles(id, take) {
  const picker = /** @type {HTMLInputElement} */ (element(id));
  picker.onchange = () => {
    take([...(picker.files ?? [])]);
    // Or choosing the same files again would not count as a change.
    picker.value = "";
  };
  picker.click();
}

/** For a promise whose failure changes nothing. */
function ignore() {}
