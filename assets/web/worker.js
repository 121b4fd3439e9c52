// The service worker: one whole build in one cache, for playing offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may share this host. */
const FAMILY = `hoppski ${worker.registration.scope} `;
const CACHE = `${FAMILY}{build}`;
const PAGE = "index.html";
const SCRIPT = "hoppski-{build}.js";
const FILES = [SCRIPT, "hoppski-{build}.wasm", "manifest.json", "icon.png", "icon-512.png"];
/** How long a launch waits to hear of a newer build before it starts the one that is kept. */
const PATIENCE_MS = 1500;

/** @returns {Promise<void>} Fails, so that the old build stays, unless all of this one is there. */
async function keepBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(SCRIPT)) {
    throw new Error("the host is between two builds");
  }
  const cache = await caches.open(CACHE);
  // The browser's own cache may hold an older build's copy of a file whose name does not change.
  await cache.addAll(FILES.map((name) => new Request(name, { cache: name.includes("{build}") ? "default" : "no-cache" })));
  // A fresh response, since one that was redirected may not answer a navigation.
  await cache.put(PAGE, new Response(html, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOldBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

/**
 * @param {Response} page
 * @returns {Promise<boolean>} Not while a new build is half uploaded, or for a hotspot's login page.
 */
async function isPlayable(page) {
  const names = (await page.clone().text()).match(/hoppski-\w+\.(js|wasm)/g);
  const isThere = async (/** @type {string} */ name) => FILES.includes(name) || (await fetch(name, { method: "HEAD" })).ok;
  return names !== null && (await Promise.all(names.map(isThere))).every(Boolean);
}

/**
 * The page names the files of its own build, so whichever page is given, nothing is mixed.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function launch(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) {
    return fresh;
  }
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then(async (page) => ((await isPlayable(page)) ? page : kept)).catch(() => kept), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (request.mode === "navigate" && ["", PAGE].includes(name)) {
    event.respondWith(launch(request));
  } else if (FILES.includes(name)) {
    event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
