// With a page and its files kept, a reload works with no connection.

async function keep(config) {
  await navigator.serviceWorker.register(config.worker);
  const cache = await caches.open("rating");
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  for (const url of [location.pathname, ...loaded.filter((name) => name.includes("/static/"))]) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    // The browser has just loaded it, so it need not cross the network again.
    await cache.add(new Request(url, { cache: "force-cache" }));
  }
  await navigator.serviceWorker.ready;
  config.offlineReady = "";
}

// `config` is the dataset of an element that names the page's service worker.
export function keepForOffline(config) {
  if (navigator.serviceWorker) addEventListener("load", () => keep(config).catch(console.warn));
}
