// Keeps the page for when there is no network. The build puts the page's hash here, so that each new page is fetched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `wakka ${worker.registration.scope} `;
const cacheName = `${family}@VERSION@`;
const files = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function fetchAll() {
  const cache = await caches.open(cacheName);
  for (const file of files) {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // Some hosts redirect index.html to its folder, and a browser takes no page that says that it came that way.
    await cache.put(file, new Response(response.body, response));
  }
  await worker.skipWaiting();
}

async function dropOlderPages() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderPages()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(worker.registration.scope, "") || "index.html";
  if (files.includes(file)) event.respondWith(caches.match(file, { cacheName }).then((kept) => kept ?? fetch(event.request)));
});
