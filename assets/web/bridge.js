// Passing text and bytes to and from the game. The other half is src/platform/web/page.rs.

/** @type {Record<string, (...numbers: number[]) => unknown>} What the game can call. */
const provided = {};

const IS_IN_FRAME = window.top !== window;
/** Safari, and every browser on an iPhone. */
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @typedef {string | Uint8Array | Uint8ClampedArray} Answer */

/** @type {(Uint8Array | Uint8ClampedArray)[]} */
const answers = [];

/** @param {...Answer} values */
function answer(...values) {
  for (const value of values) {
    answers.push(typeof value === "string" ? encoder.encode(value) : value);
  }
}

provided.answer_length = () => answers[0]?.length ?? -1;

provided.take_answer = (address) => {
  new Uint8Array(wasm_memory.buffer).set(answers.shift() ?? [], address);
};

/** @type {Map<number, Answer[]>} By ticket, until the game collects them. */
const lateAnswers = new Map();
let lastTicket = 0;

/**
 * @param {Promise<Answer[]>} work A failure has no answers.
 * @returns {number} A ticket.
 */
function answerLater(work) {
  const ticket = ++lastTicket;
  work.catch(() => []).then((values) => {
    lateAnswers.set(ticket, values);
    wake();
  });
  return ticket;
}

provided.redeem = (ticket) => {
  answer(...(lateAnswers.get(ticket) ?? []));
  return lateAnswers.delete(ticket);
};

/**
 * @param {number} address Of a `Text`.
 * @returns {Uint8ClampedArray<ArrayBuffer>} Good only until the game goes on.
 */
function viewAt(address) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, address, 2);
  return new Uint8ClampedArray(wasm_memory.buffer, start, length);
}

/**
 * @param {number} address Of a `Text`.
 * @returns {Uint8ClampedArray<ArrayBuffer>}
 */
function bytesAt(address) {
  return viewAt(address).slice();
}

/**
 * @param {number} address Of a `Text`.
 * @returns {string}
 */
function textAt(address) {
  return decoder.decode(viewAt(address));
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

/** For a promise whose failure changes nothing. */
function ignore() {}
