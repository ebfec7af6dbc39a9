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
 * @param {Response | undefined} response
 * @returns {Promise<Blob | undefined>} its content, if that is this version's
 */
async function verified(name, response) {
  if (!response?.ok) return undefined;
  const content = await response.blob();
  // Some hosts add to every page.
  if (name === page) return (await content.text()).includes(build.version) ? content : undefined;
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  const inBase64 = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return build.files[name].digests.includes(inBase64) ? content : undefined;
}

/**
 * @param {string} name
 * @returns {Promise<Response>} a file, fetched only if no cache has it
 */
async function obtain(name) {
  const content = await verified(name, await caches.match(name)) ??
    await verified(name, await fetch(name).catch(() => undefined)) ??
    await verified(name, await fetch(name, { cache: "reload" }));
  if (!content) throw new Error(`${name} is not that of version ${build.version}`);
  return new Response(content, { headers: { "Content-Type": build.files[name].type } });
}

async function install() {
  const names = Object.keys(build.files);
  const files = await Promise.all(names.map(obtain));
  const cache = await caches.open(cacheName);
  await Promise.all(names.map((name, i) => cache.put(name, files[i])));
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method === "GET" && build.files[name]) event.respondWith(serve(name, event.request));
});
