// Keeps one whole release for use offline. A new one is taken over only once all its files have arrived, and the
// one before it stays, for the pages that are still open.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "@RELEASE@";
const CODE = ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm", "start-page.js", "start-worker.js", "style.css"];
const FILES = ["./", "manifest.webmanifest", "icon.svg", "icon-192.png", ...CODE.map((file) => `${RELEASE}/${file}`)];
// Several copies of the site may share a host.
const FAMILY = `knightfold ${scope.registration.scope} `;

async function install() {
  const cache = await caches.open(FAMILY + RELEASE);
  // A release's code never changes, so the browser's own cache will do for it; the page must be fresh.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" })));
  await scope.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const home = scope.registration.scope;
  const isPage = [home, `${home}index.html`].includes(request.url.split(/[?#]/)[0]);
  const own = await caches.match(isPage ? home : request, { cacheName: FAMILY + RELEASE });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
