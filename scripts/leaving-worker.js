// The development server's service worker. The next app on the same port must not find Knightfold in its place, so
// this one removes itself, and whatever a real one has kept at this address.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function leave() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`knightfold ${scope.registration.scope} `)) await caches.delete(name);
  }
  await scope.registration.unregister();
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", (event) => event.waitUntil(leave()));
