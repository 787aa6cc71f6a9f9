/* global BUILD, decompress -- the packaging step writes the first above this file */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
// Other courses, and other copies of this one, may share the origin.
const cachePrefix = `${BUILD.course}:${scope.pathname}:`;
const cacheName = cachePrefix + BUILD.version;

if (BUILD.decompressor) importScripts(BUILD.decompressor);

/**
 * Gives the file as it is to be kept, so that no later start has to decompress it.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function download(path) {
  const response = await fetch(path, { cache: "no-cache", integrity: BUILD.files[path] });
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  if (!path.endsWith(".xz")) return response;
  return new Response(await decompress(response), { headers: { "content-type": "application/wasm", decompressed: "true" } });
}

/**
 * Caches nothing until all that is missing has arrived and matches its hash.
 * @returns {Promise<void>}
 */
async function fill() {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(BUILD.files).filter((path) => !held.has(new Request(path).url));
  const responses = await Promise.all(missing.map(download));
  await Promise.all(missing.map((path, place) => cache.put(path, responses[place])));
}

/**
 * @param {ExtendableMessageEvent["source"]} page
 * @returns {Promise<void>}
 */
async function fillAndTell(page) {
  page?.postMessage(await fill().then(() => "cached", () => "incomplete"));
}

/** @returns {Promise<void>} */
async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function respond(request, path) {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  // The browser or its user can clear the cache and leave the worker.
  if (event.data === "fill") event.waitUntil(fillAndTell(event.source));
  // A new build waits until the learner asks for it, or until every tab has closed.
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope.href)) return;
  const name = url.pathname.slice(scope.pathname.length);
  const path = name === "" || name === "index.html" ? "./" : name;
  if (Object.hasOwn(BUILD.files, path)) event.respondWith(respond(event.request, path));
});
