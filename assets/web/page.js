// Loads the game, gives it the page's live region, and explains any failure.

const NO_WEBGL = "Hoppski needs WebGL, which this browser does not offer. Turn on hardware acceleration, or try another browser.";
const NO_DOWNLOAD = "The game could not be downloaded. Check the connection, and reload.";
const NO_SERVER = "A browser cannot load Hoppski straight from a folder. Put it on a web server, or run: cargo web --serve";
const NO_SANDBOX = "The page around Hoppski keeps it from loading. Its sandbox needs allow-same-origin.";
const CRASHED = "Something went wrong. Reload to carry on where you were.";
// The loader raises alerts, even about things that the game does not use.
window.alert = ignore;

/** How long to wait for a lost WebGL context to come back before asking for a new one. */
const CONTEXT_WAIT_MS = 1000;

provided.prefers_reduced_motion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

provided.today = () => {
  const now = new Date();
  return 10000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
};

provided.announce = (status) => {
  element("status").textContent = textAt(status);
};

provided.can_fill_screen = () => document.fullscreenEnabled;

provided.toggle_fullscreen = () => {
  if (document.fullscreenEnabled) {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(ignore);
  }
};

// The old way to copy, since it says at once whether it worked, and works in frames and over plain HTTP.
provided.copy = (address) => {
  const text = textAt(address);
  let isCopied = false;
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  // Older Safaris copy nothing unless something is selected.
  getSelection()?.selectAllChildren(element("status"));
  document.execCommand("copy");
  getSelection()?.removeAllRanges();
  document.oncopy = null;
  return isCopied;
};

/** @param {string} message */
function explain(message) {
  element("cover").hidden = false;
  element("progress").hidden = true;
  element("trouble").textContent = message;
}



/** The save and the address say where the player was, so a reload brings everything back. */
function recoverLostContext() {
  const reload = () => (document.hidden ? document.addEventListener("visibilitychange", reload, { once: true }) : location.reload());
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    // The loader answers some failed calls with a dialog, so nothing more may be drawn.
    wasm_exports = { ...wasm_exports, frame: ignore };
    setTimeout(reload, CONTEXT_WAIT_MS);
  });
  canvas.addEventListener("webglcontextrestored", reload);
}

/** @returns {Promise<void>} Fails over plain HTTP and in a sandboxed frame, and the game does without. */
async function keepForOffline() {
  await navigator.serviceWorker.register("worker.js");
}

/** @returns {string} */
function whyNoDownload() {
  if (location.protocol === "file:") {
    return NO_SERVER;
  }
  return window.origin === "null" ? NO_SANDBOX : NO_DOWNLOAD;
}

/** @returns {Promise<void>} */
async function start() {
  const loading = Promise.all([download().catch(ignore), loadKeptThemes().catch(ignore)]);
  // Asked for before the loader does, which would take costly defaults.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    return explain(NO_WEBGL);
  }
  const [packed] = await loading;
  if (!packed) {
    return explain(whyNoDownload());
  }
  const module = await unpack(packed);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && explain(CRASHED));
  const instance = await WebAssembly.instantiate(module, { ...importObject, hoppski: provided });
  wasm_exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  listenForInput();
  listenForThemes();
  listenToStorage();
  listenToHistory();
  recoverLostContext();
  element("cover").hidden = !element("trouble").textContent;
  keepForOffline().catch(ignore);
}

// From here on, an error is no sign of an old browser.
window.onerror = null;
start().catch((error) => {
  console.error(error);
  explain(window.WebAssembly && !(error instanceof WebAssembly.CompileError) ? CRASHED : String(element("too-old").textContent));
});
