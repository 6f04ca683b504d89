// Keeps one whole release for offline play.
//
// All of a release's code is in a folder named after its contents, which index.html names. So the
// only thing to get right is that index.html is served from a cache that has all of that folder.

import { unpack } from "../page/unpack.js";

const PACKED = "game.wasm.xz";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Caches belong to the whole origin, which may have the game in several folders.
const cachePrefix = `simple-simon ${root} `;
const cacheName = cachePrefix + OFFLINE.folder;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = request.url.slice(root.length).replace(/[?#].*/, "");
  const isPage = path === "" || path === "index.html";
  if (isPage || OFFLINE.rootFiles.includes(path) || /^release-\w+\//.test(path)) {
    event.respondWith(respond(request, isPage ? "./" : path));
  }
});

/** If any file fails, nothing is kept and the release before goes on. */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(OFFLINE.folder)) {
    throw new Error(`index.html is not that of ${OFFLINE.folder}`);
  }
  // After a rollback the cache is there already, and a tab may be using it.
  if (!(await caches.match("./", { cacheName }))) await fill(page);
  await worker.skipWaiting();
}

/** @param {Response} page goes in last, and so marks the cache as whole */
async function fill(page) {
  const names = Object.keys(OFFLINE.integrity);
  const cache = await caches.open(cacheName);
  try {
    await cache.addAll([
      ...names.filter((name) => name !== PACKED).map(releaseRequest),
      ...OFFLINE.rootFiles.map((path) => new Request(path, { cache: "no-cache" })),
    ]);
    if (names.includes(PACKED)) {
      await cache.put(`${OFFLINE.folder}/game.wasm`, unpack(await fetch(releaseRequest(PACKED))));
    }
    // A copy, as a browser refuses to show a page whose response was redirected.
    await cache.put("./", new Response(page.body, page));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/** @param {string} name */
function releaseRequest(name) {
  return new Request(`${OFFLINE.folder}/${name}`, { integrity: OFFLINE.integrity[name] });
}

/** Open tabs lock their releases. The latest other is spared too, for a tab that is still loading. */
async function activate() {
  const { held = [] } = await worker.navigator.locks.query();
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cacheName,
  );
  const unused = others.slice(0, -1).filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const folder = /^release-\w+(?=\/)/.exec(path)?.[0] ?? OFFLINE.folder;
  const kept = await caches.match(path, { cacheName: cachePrefix + folder, ignoreVary: true });
  return kept ?? fetch(request);
}
