// Pointer, keys, focus and size. The loader's own listeners are on the canvas, which gets no
// events: they lose a release outside it, and swallow Tab and F5.

const NAMED_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape", "Backspace"];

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
 * A mouse is passed on as one more finger, so the game follows whichever pressed first.
 * @param {HTMLElement} stage
 */
function listenToPointers(stage) {
  /** @type {Set<number>} */
  const down = new Set();
  /** @type {(phase: number, event: PointerEvent) => void} */
  const send = (phase, event) => wasm_exports.touch(phase, event.pointerId, ...locate(event));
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
 * Tab, the function keys and the browser's shortcuts are left to the browser.
 * @param {KeyboardEvent} event
 */
function takeKey(event) {
  const isTyped = [...event.key].length === 1;
  const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && !/^[zy]$/.test(event.key));
  if (isShortcut || !(isTyped || NAMED_KEYS.includes(event.key))) {
    return;
  }
  event.preventDefault();
  if (isTyped && !event.repeat) {
    wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
  }
  const code = isTyped ? (/^(Key|Digit|Space)/.test(event.code) ? event.code : "Comma") : event.key;
  wasm_exports.key_down(into_sapp_keycode(code), event.shiftKey ? SAPP_MODIFIER_SHIFT : 0, event.repeat);
}

function listenForInput() {
  const stage = element("stage");
  listenToPointers(stage);
  stage.onkeydown = takeKey;
  for (const [type, hasFocus] of /** @type {const} */ ([["focus", true], ["blur", false]])) {
    stage.addEventListener(type, () => queueMicrotask(() => {
      wasm_exports.focus(hasFocus);
      wake();
    }));
  }
  // Safari starts audio only inside a gesture, and the game's frame comes after it.
  for (const type of ["pointerup", "keyup"]) {
    stage.addEventListener(type, resumeAudio);
  }
  window.onresize = null;
  new ResizeObserver(fitCanvas).observe(canvas);
  followZoom();
  stage.focus({ preventScroll: true });
}
