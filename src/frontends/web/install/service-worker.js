// Keeps the page for when there is no network. The build puts the page's hash here, so that each new page is fetched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `wakka ${worker.registration.scope} `;
const cacheName = `${family}@VERSION@`;
const files = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

/** @param {string} file */
async function keep(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a browser takes no page that says that it came that way.
  await (await caches.open(cacheName)).put(file, new Response(response.body, response));
}

/**
 * Its publisher may have edited the page. On a slow network that shows at the next visit.
 * @param {FetchEvent} event
 * @param {string} file
 */
async function latest(event, file) {
  const refreshing = keep(file).catch(() => {});
  event.waitUntil(refreshing);
  await Promise.race([refreshing, new Promise((resolve) => setTimeout(resolve, 1000))]);
  return (await caches.match(file, { cacheName })) ?? fetch(event.request);
}

async function dropOlderPages() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(files.map(keep)).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderPages()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(worker.registration.scope, "") || "index.html";
  if (files.includes(file)) event.respondWith(latest(event, file));
});
