// The service worker. It keeps each version whole in a cache of its own.
// The builder puts `build` before this.
//
// The oldest cache is the version in use, whichever worker is asked. skipWaiting would not do:
// Chromium may take half a minute over it, and by then the player is in a game.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to a host name, which may have other sites, and other copies of this one.
const cachePrefix = `moo ${scope} `;
const cacheName = cachePrefix + build.version;
const page = "index.html";

/**
 * @param {string} address
 * @returns {string} the name of its file, if it is within the site
 */
function nameOf(address) {
  const [path] = address.split(/[?#]/);
  return path.startsWith(scope) ? path.slice(scope.length) || page : "";
}

/**
 * @param {string} name
 * @returns {Promise<Response>} this version's file, and no other
 */
async function obtain(name) {
  if (name === page) return obtainPage();
  const hasDigestInName = name.startsWith("moo-");
  const kept = hasDigestInName ? await caches.match(name) : undefined;
  return kept ?? fetch(name, { cache: "no-cache", integrity: build.digests[name] });
}

/** Some hosts add to every page, so it is known by its version. */
async function obtainPage() {
  const content = await (await fetch(scope, { cache: "no-cache" })).blob();
  const isOurs = (await content.text()).includes(build.version);
  if (!isOurs) throw new Error(`the page is not that of version ${build.version}`);
  return new Response(content);
}

/** Fetches what the cache lacks. Any other site on the host may have emptied it. */
async function fill() {
  const cache = await caches.open(cacheName);
  await Promise.all(Object.keys(build.digests).map(async (name) => {
    if (!await cache.match(name)) await cache.put(name, await obtain(name));
  }));
}

/** @returns {Promise<string[]>} the names of the site's caches, oldest first */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/** @returns {Promise<boolean>} whether there were any */
async function dropOlderVersions() {
  await caches.open(cacheName);
  const all = await versions();
  const older = all.slice(0, all.indexOf(cacheName));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

/**
 * The tab that asks is between games. Any other may not be, and would get new files into its old page.
 * @param {Client} asker which may have closed by now
 */
async function takeOver(asker) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => nameOf(url) === page);
  if (tabs.length !== 1 || tabs[0].id !== asker.id) return;
  if (await dropOlderVersions()) asker.postMessage("reload");
}

/**
 * @param {string} name
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(name, request) {
  const kept = versions().then(([oldest = cacheName]) => caches.match(name, { cacheName: oldest }));
  return await kept.catch(() => undefined) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderVersions().then(() => worker.clients.claim()));
});
worker.addEventListener("message", (event) => {
  const asker = /** @type {Client} */ (event.source);
  event.waitUntil(event.data === "update" ? takeOver(asker) : fill());
});
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method === "GET" && name) event.respondWith(serve(name, event.request));
});
