// Keeps the site for use offline. A build is installed whole or not at all, and takes over at the
// next load; the page holds all of its scripts and names its parts by their content, so two builds
// never mix.

/** The DOM's types, which the other scripts need, have no service worker. @type {any} */
const worker = self;
/** @type {string} */
const scope = worker.registration.scope;
const PREFIX = `inarow ${scope} `;
const PAGE = "index.html";

async function install() {
  const cache = await caches.open(PREFIX + BUILD.name);
  // A host in the middle of an upload may have some files of another build: their digests differ.
  await cache.addAll(Object.entries(BUILD.files).map(([name, integrity]) =>
    new Request(name, { integrity, cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD.name);
  // A page of the last build may still be loading its parts, so that one is kept.
  let kept = false;
  for (const name of older.reverse()) {
    if (!kept && (await caches.match(PAGE, { cacheName: name }))) kept = true;
    else await caches.delete(name);
  }
  await worker.clients.claim();
}

/** With these headers, which few hosts send, the page may share memory between threads. @param {Response} response */
function isolated(response) {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { headers });
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === scope ? scope + PAGE : origin + pathname;
  const kept = (await caches.match(address, { cacheName: PREFIX + BUILD.name })) ?? (await caches.match(address));
  return kept ? isolated(kept) : fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
