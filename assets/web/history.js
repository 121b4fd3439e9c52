// The address and the browser's history, which has an entry for each screen on the way to this one.
// Back then does what Esc does. One spare entry, put back each time, would not do: browsers skip
// entries that were added without a press.

/** Where the game is. */
const wanted = { address: location.href, depth: 0 };
/** Whether the page itself has asked to go back, and has yet to get there. */
let isReturning = false;

/** @returns {number} */
function entryDepth() {
  return history.state?.depth ?? 0;
}

function updateHistory() {
  if (isReturning) {
    return;
  }
  try {
    // A frame shares its history with the page around it.
    const depth = IS_IN_FRAME ? 0 : wanted.depth;
    while (entryDepth() < depth) {
      history.pushState({ depth: entryDepth() + 1 }, "");
    }
    history.replaceState({ ...unstored, depth: entryDepth() }, "", wanted.address);
    // A tab that was opened from this one, or restored, may have the entry without those before it.
    const surplus = Math.min(entryDepth() - depth, history.length - 1);
    if (surplus > 0) {
      isReturning = true;
      history.go(-surplus);
    }
  } catch {
    // Browsers limit how often this may be done, and sandboxed frames may forbid it.
  }
}

function followHistory() {
  const screens = isReturning ? 0 : wanted.depth - entryDepth();
  for (let screen = 0; screen < screens; screen += 1) {
    wasm_exports.key_down(into_sapp_keycode("Escape"), 0, false);
  }
  isReturning = false;
  wasm_exports.frame();
  updateHistory();
}

function listenToHistory() {
  if (!IS_IN_FRAME) {
    addEventListener("popstate", followHistory);
  }
}

provided.query = () => answer(...[...new URLSearchParams(location.search)].flat());
provided.address = () => answer(location.origin + location.pathname);

provided.set_address = (query, depth) => {
  Object.assign(wanted, { address: location.pathname + textAt(query), depth });
  updateHistory();
};
