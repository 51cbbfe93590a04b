// Keeps one whole release for use offline. A new one is taken over only once all its files have arrived, and the
// one before it stays, for the pages that are still open.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// scripts/stamp.sh writes in the release's folder, and every file of the site but the page and this one.
const RELEASE = "@RELEASE@";
const FILES = ["@FILES@"];
// The small files of "Test my code", which change from one release to the next.
const CODE_FILES = ["@CODE_FILES@"];
const PAGE = scope.registration.scope;
const INDEX = `${PAGE}index.html`;
// Several copies of the site may share a host.
const FAMILY = `knightfold ${PAGE} `;
const OWN = FAMILY + RELEASE;
// The page itself fills this cache, with the editor and the runtimes that have been used.
const RUNTIMES = `knightfold-runtimes ${PAGE}`;

/**
 * The whole of a file, as a response that can answer any request for it.
 * @param {string} file
 */
async function download(file) {
  // A release's code never changes, so the browser's own cache will do for it; the rest must be fresh.
  const response = await fetch(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" });
  // Some hosts answer for a missing file with the page.
  const isHtml = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || (isHtml && file !== PAGE && file !== INDEX)) throw new Error(`${file} is missing`);
  // A browser refuses to show a response that was redirected, and a copy has no such past.
  const copy = new Response(await response.blob(), { headers: response.headers });
  copy.headers.delete("Vary");
  return copy;
}

/** Someone who has tested code can go on doing so offline. If this fails, the page fetches them when it needs them. */
async function renewCodeFiles() {
  if (!(await caches.has(RUNTIMES))) return;
  const cache = await caches.open(RUNTIMES);
  for (const file of CODE_FILES) {
    if (!(await cache.match(file))) await cache.put(file, await download(file));
  }
}

/** If this fails, the release in use stays, and the browser tries again at the next visit. */
async function install() {
  // Some hosts serve the page only by its file's name.
  const page = await download(PAGE).catch(() => download(INDEX));
  const text = await page.clone().text();
  if (!text.includes(`${RELEASE}/`)) throw new Error(`the host's page is not that of ${RELEASE}`);
  const responses = await Promise.all(FILES.map(download));
  // Caches are listed in the order of their making, so a release that returns needs a new one.
  await caches.delete(OWN);
  const cache = await caches.open(OWN);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  // The page goes in last: a cache that has it is whole.
  await cache.put(PAGE, page);
  await renewCodeFiles().catch(() => {});
  await scope.skipWaiting();
}

/** The caches of this site's other releases, the newest first. */
async function otherReleases() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(FAMILY) && name !== OWN).reverse();
}

/**
 * @param {string} cacheName
 * @param {RequestInfo} request
 */
function kept(cacheName, request) {
  // An earlier release's cache may hold responses with a Vary header.
  return caches.match(request, { cacheName, ignoreVary: true });
}

async function activate() {
  let hasPrevious = false;
  for (const name of await otherReleases()) {
    if (!hasPrevious && (await kept(name, PAGE))) hasPrevious = true;
    else await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  if (address === PAGE || address === INDEX) return (await kept(OWN, PAGE)) ?? fetch(request);
  for (const name of [OWN, RUNTIMES, ...(await otherReleases())]) {
    const response = await kept(name, request);
    if (response) return response;
  }
  return fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
