/**
 * Shows the offline page when the site cannot be reached, and does nothing else.
 * The cache holds that page and its stylesheets: never a player's page, and never a script.
 */

const CACHE = "offline";
const PAGE = "/offline/";

/** The offline page marks the files it needs, so that no other page is ever given a cached one. */
const MARK = "?offline";

/**
 * @typedef {Event & {
 *   request: Request,
 *   waitUntil(work: Promise<unknown>): void,
 *   respondWith(response: Promise<Response>): void,
 * }} WorkerEvent
 */

/**
 * @type {{
 *   addEventListener(type: string, listener: (event: WorkerEvent) => void): void,
 *   skipWaiting(): Promise<void>,
 *   clients: { claim(): Promise<void> },
 * }}
 */
const worker = /** @type {never} */ (self);

worker.addEventListener("install", (event) => {
  event.waitUntil(storeOfflinePage().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetch(request).catch(() => stored(PAGE)));
  } else if (request.url.endsWith(MARK)) {
    event.respondWith(fetch(request).catch(() => stored(request.url)));
  }
});

async function storeOfflinePage() {
  const html = await (await fetch(PAGE)).text();
  const links = Array.from(html.matchAll(/href="([^"]+)"/g), (match) => match[1] ?? "");
  const wanted = [PAGE, ...links.filter((link) => link.endsWith(MARK))];
  const cache = await caches.open(CACHE);
  await cache.addAll(wanted);
  for (const request of await cache.keys()) {
    if (!wanted.some((path) => request.url.endsWith(path))) await cache.delete(request);
  }
}

/** @param {string} url */
async function stored(url) {
  return (await caches.match(url, { ignoreVary: true })) ?? Response.error();
}
