// Serves the kept copy of the rating page and its files when the server does not answer.

addEventListener("install", () => skipWaiting());

const kept = (request) => caches.match(request, { ignoreVary: true, ignoreSearch: true });

async function page(request) {
  const copy = await kept(request);
  const fresh = fetch(request).then(async (reply) => {
    if (reply.ok) await (await caches.open("rating")).put(registration.scope, reply.clone());
    return reply.status >= 500 && copy ? copy : reply;
  });
  if (!copy) return fresh;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, 5000, copy));
  return Promise.race([fresh.catch(() => copy), tooSlow]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
});
