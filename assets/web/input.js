// Pointer, keys, focus and size. The loader's own listeners are on the canvas, which gets no
// events: they lose a release outside it, and swallow Tab and F5.

const NAMED_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Enter", "Escape", "Backspace"];
/** The id of the finger that the game knows to be the mouse. */
const MOUSE_AS_TOUCH = 0xffffffff;

/** One canvas pixel to a screen pixel, at whatever zoom. */
function fitCanvas() {
  const { width, height } = canvas.getBoundingClientRect();
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  if (across !== canvas.width || down !== canvas.height) {
    canvas.width = across;
    canvas.height = down;
    wasm_exports.resize(across, down);
    // A new size wipes the canvas, and it would be shown black before the next frame.
    wasm_exports.frame();
  }
}

function followZoom() {
  fitCanvas();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followZoom, { once: true });
}

/**
 * @param {PointerEvent} event
 * @returns {[number, number]} In canvas pixels.
 */
function locate(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((event.clientX - left) * canvas.width) / width, ((event.clientY - top) * canvas.height) / height];
}

/**
 * A mouse is passed on as one more finger, which keeps fractions of a pixel.
 * @param {HTMLElement} stage
 */
function listenToPointers(stage) {
  /** @type {Set<number>} */
  const down = new Set();
  /** @type {(phase: number, event: PointerEvent) => void} */
  const send = (phase, event) => {
    wasm_exports.touch(phase, event.pointerType === "mouse" ? MOUSE_AS_TOUCH : event.pointerId, ...locate(event));
  };
  /** @type {(phase: number) => (event: PointerEvent) => void} */
  const end = (phase) => (event) => {
    if (down.delete(event.pointerId)) {
      send(phase, event);
    }
  };
  /** @param {PointerEvent} event */
  const press = (event) => {
    down.add(event.pointerId);
    send(SAPP_EVENTTYPE_TOUCHES_BEGAN, event);
  };
  stage.onpointerdown = (event) => {
    stage.focus({ preventScroll: true });
    stage.setPointerCapture(event.pointerId);
    if (event.button === 0) {
      press(event);
    }
  };
  stage.onpointermove = (event) => {
    // While another button is held, the left one going up or down comes as a move.
    if (event.button === 0 && event.pointerType === "mouse") {
      (event.buttons & 1 ? press : end(SAPP_EVENTTYPE_TOUCHES_ENDED))(event);
    } else if (down.has(event.pointerId)) {
      send(SAPP_EVENTTYPE_TOUCHES_MOVED, event);
    } else {
      wasm_exports.mouse_move(...locate(event));
    }
  };
  stage.onpointerup = end(SAPP_EVENTTYPE_TOUCHES_ENDED);
  stage.onpointercancel = end(SAPP_EVENTTYPE_TOUCHES_CANCELED);
  stage.onlostpointercapture = (event) => {
    // Chromium lets go of the mouse when any button comes up.
    if (event.pointerType === "mouse" && event.buttons & 1) {
      stage.setPointerCapture(event.pointerId);
    } else {
      end(SAPP_EVENTTYPE_TOUCHES_CANCELED)(event);
    }
  };
  stage.onpointerleave = () => wasm_exports.mouse_move(-1, -1);
  stage.oncontextmenu = (event) => event.preventDefault();
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key is Z or Y. In a script with no Latin letters, its position decides.
 */
function isUndoLetter({ key, code }) {
  return /^[zy]$/i.test(key) || (key > "\u024f" && /^Key[ZY]$/.test(code));
}

/**
 * Tab, the function keys and the browser's shortcuts are left to the browser.
 * @param {KeyboardEvent} event
 */
function takeKey(event) {
  const isTyped = [...event.key].length === 1;
  const isChord = event.ctrlKey || event.metaKey;
  const isShortcut = event.altKey || (isChord && !isUndoLetter(event));
  if (isShortcut || !(isTyped || NAMED_KEYS.includes(event.key))) {
    return;
  }
  event.preventDefault();
  if (isTyped) {
    wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
  }
  const code = isTyped ? (/^(Key|Digit|Space)/.test(event.code) ? event.code : "Comma") : event.key;
  const modifiers = (event.shiftKey ? SAPP_MODIFIER_SHIFT : 0) | (isChord ? SAPP_MODIFIER_CTRL : 0);
  wasm_exports.key_down(into_sapp_keycode(code), modifiers, event.repeat);
}

/**
 * In a frame, the wheel scrolls the page around it, and is the game's too only once that has the focus.
 * @param {WheelEvent} event
 */
function takeWheel({ ctrlKey: isZoom, deltaX, deltaY }) {
  if (!isZoom && (!IS_IN_FRAME || document.hasFocus())) {
    wasm_exports.mouse_wheel(-deltaX, -deltaY);
  }
}

function listenForInput() {
  const stage = element("stage");
  listenToPointers(stage);
  stage.onkeydown = takeKey;
  stage.addEventListener("wheel", takeWheel, { passive: true });
  for (const [type, hasFocus] of /** @type {const} */ ([["focus", true], ["blur", false]])) {
    stage.addEventListener(type, () => queueMicrotask(() => {
      wasm_exports.focus(hasFocus);
      wake();
    }));
  }
  // Safari opens a picker, copies, shows the keyboard and starts audio only inside a gesture, and
  // the game's next frame would come after it.
  for (const type of IS_WEBKIT ? ["pointerup", "keydown"] : []) {
    addEventListener(type, () => wasm_exports.frame());
  }
  addEventListener("pointerup", offerAudio);
  addEventListener("keyup", resumeAudio);
  window.onresize = null;
  new ResizeObserver(fitCanvas).observe(canvas);
  followZoom();
  // In a frame, the keyboard and the scrolling belong to the page around it until the game is pressed.
  if (!IS_IN_FRAME) {
    document.documentElement.style.overscrollBehavior = "none";
    stage.focus({ preventScroll: true });
  }
}
