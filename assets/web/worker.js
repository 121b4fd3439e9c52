// The service worker: one whole build in one cache, which starts at once, online or not.
// The browser looks for a new worker after each launch, and that one fetches its own build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may share this host. */
const FAMILY = `hoppski ${worker.registration.scope} `;
const CACHE = `${FAMILY}{build}`;
const PAGE = "index.html";
const SCRIPT = "hoppski-{build}.js";
const WASM = "hoppski-{build}.wasm";
const PICTURES = "hoppski-{build}.bin";
const FILES = [SCRIPT, WASM, PICTURES, "manifest.json", "icon.png", "icon-512.png"];

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function fetchWhole(name) {
  // The browser's own cache may hold an older build's copy of a file whose name does not change.
  const response = await fetch(name, { cache: name.includes("{build}") ? "default" : "no-cache" });
  const body = await response.arrayBuffer();
  if (!response.ok || !isOfThisBuild(name, body)) {
    // Or the browser's cache would give the same bad answer next time.
    await fetch(name, { cache: "reload" });
    throw new Error(`the host has not got all of ${name}`);
  }
  // A fresh response, since one that was redirected may not answer a navigation.
  return new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

/**
 * @param {string} name
 * @param {ArrayBuffer} body
 * @returns {boolean} Not while a build is half uploaded, or for a hotspot's login page.
 */
function isOfThisBuild(name, body) {
  if (name === PAGE || name === SCRIPT) {
    return new TextDecoder().decode(body).includes(WASM);
  }
  const bytes = new Map([[WASM, "{wasm bytes}"], [PICTURES, "{picture bytes}"]]).get(name);
  return bytes === undefined || body.byteLength === Number(bytes);
}

/** @returns {Promise<void>} Fails, so that the old build stays, unless all of this one is there. */
async function keepBuild() {
  const names = [PAGE, ...FILES];
  const responses = await Promise.all(names.map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} Caches are listed oldest first, and a later one is an update under way. */
async function dropOldBuilds() {
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) {
    if (name.startsWith(FAMILY)) {
      await caches.delete(name);
    }
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  /** @type {(kept: Promise<Response | undefined>) => void} */
  const answerWith = (kept) => event.respondWith(kept.then((response) => response ?? fetch(request)));
  if (request.mode === "navigate" && ["", PAGE].includes(name)) {
    answerWith(caches.match(PAGE, { cacheName: CACHE }));
    // Not before now: a page of the build before may have been loading when this worker took over.
    event.waitUntil(dropOldBuilds());
  } else if (/^hoppski-\w+\.(js|wasm|bin)$/.test(name)) {
    answerWith(caches.match(name));
  } else if (FILES.includes(name)) {
    answerWith(caches.match(name, { cacheName: CACHE }));
  }
});
