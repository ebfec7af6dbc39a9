// The service worker. It keeps one version whole, and serves nothing else. The builder puts `build` before this.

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
  if (!(await content.text()).includes(build.version)) throw new Error(`the page is not that of version ${build.version}`);
  return new Response(content);
}

/** Fetches what the cache lacks. Any other site on the host may have emptied it. */
async function fill() {
  const cache = await caches.open(cacheName);
  await Promise.all(Object.keys(build.digests).map(async (name) => {
    if (!await cache.match(name)) await cache.put(name, await obtain(name));
  }));
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  // The next version may be installing already, and its cache must stay.
  const hasNext = worker.registration.installing || worker.registration.waiting;
  if (!hasNext) await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The tab that asks is between games. Any other may not be, and would get new files into its old page. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => nameOf(url) === page).length <= 1) await worker.skipWaiting();
}

/**
 * @param {string} name
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(name, request) {
  return await caches.match(name, { cacheName }).catch(() => undefined) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "take over" ? takeOver() : fill()));
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method === "GET" && build.digests[name]) event.respondWith(serve(name, event.request));
});
