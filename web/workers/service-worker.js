// Keeps one whole release for offline play.
//
// All of a release's code is in a folder named after its contents, which index.html names. So the
// only thing to get right is that index.html is served from a cache that has all of that folder.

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
  const requests = [
    ...Object.keys(OFFLINE.integrity).map(releaseRequest),
    ...OFFLINE.rootFiles.map((path) => new Request(path, { cache: "no-cache" })),
  ];
  const cache = await caches.open(cacheName);
  try {
    await cache.addAll(requests);
    // A copy, as a browser refuses to show a page whose response was redirected.
    await cache.put("./", new Response(page.body, page));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await worker.skipWaiting();
}

/** @param {string} name */
function releaseRequest(name) {
  return new Request(`${OFFLINE.folder}/${name}`, { integrity: OFFLINE.integrity[name] });
}

/** The release before is spared: a page that is still open starts its workers from there. */
async function activate() {
  const outdated = (await otherCaches()).slice(0, -1);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Oldest first. */
async function otherCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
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
