// Fetches the editor and the runtimes, and keeps them for use offline. Their files are named after their content, so a
// new release of the site fetches only those that have changed.

const SITE = new URL("..", import.meta.url);
/** The service worker answers from this cache too. Several copies of the site may share a host. */
const CACHE = `knightfold-runtimes ${SITE}`;

/** @param {{ path: string }} file */
export const addressOf = ({ path }) => new URL(path, SITE).href;

/** Without HTTPS, or with storage blocked, there is no cache, and every visit downloads again. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/**
 * The bytes that are still to be downloaded.
 * @param {PackName} name
 */
export async function missingBytes(name) {
  const cache = await openCache();
  let bytes = 0;
  for (const file of Object.values(PACKS[name])) {
    if (!(await cache?.match(addressOf(file)))) bytes += file.bytes;
  }
  return bytes;
}

/**
 * @param {{ path: string, bytes: number }} file
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} [signal]
 */
async function fetchWhole(file, count, signal) {
  const response = await fetch(addressOf(file), { signal });
  if (!response.ok || !response.body) throw new Error(`${file.path} is missing`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter), { headers: response.headers }).blob();
  // The download broke off, or the host answered for a missing file with the page.
  if (blob.size !== file.bytes) throw new Error(`${file.path} is not whole`);
  return blob;
}

/** @param {Cache} cache */
async function dropOutdated(cache) {
  const current = Object.values(PACKS).flatMap((pack) => Object.values(pack).map(addressOf));
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
}

/**
 * A pack's files, from the cache or else from the site.
 * @param {PackName} name
 * @param {(share: number) => void} [show] hears how much of the download is done
 * @param {AbortSignal} [signal]
 */
export async function download(name, show, signal) {
  const cache = await openCache();
  const total = await missingBytes(name);
  let done = 0;
  const count = (/** @type {number} */ bytes) => show?.((done += bytes) / total);

  /** @type {Record<string, Blob>} */
  const blobs = {};
  for (const [fileName, file] of Object.entries(PACKS[name])) {
    const kept = await cache?.match(addressOf(file));
    blobs[fileName] = kept ? await kept.blob() : await fetchWhole(file, count, signal);
    // If the storage is full, the next visit downloads it again.
    if (!kept) await cache?.put(addressOf(file), new Response(blobs[fileName])).catch(() => {});
  }
  if (cache) await dropOutdated(cache);
  return blobs;
}
