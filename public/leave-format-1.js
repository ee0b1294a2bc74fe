// Part of the service worker. A page of the first release cannot be told to reload, and would go on taking
// rolls that it can no longer store. So when this worker replaces that release's, it reloads those pages.
// Every later release leaves a cache of this name, and its pages tell the referee themselves.
const MARK = 'referee-screen-tells';

self.addEventListener('install', (event) => {
  // A first visit replaces nothing.
  if (!self.registration.active) event.waitUntil(caches.open(MARK));
});

self.addEventListener('activate', (event) => {
  const reloadOldPages = async () => {
    if (await caches.has(MARK)) return;
    await caches.open(MARK);
    // A page cannot load until this worker is active, so that is not waited for.
    for (const page of await self.clients.matchAll({ type: 'window' }))
      page.navigate(page.url).catch(() => {});
  };
  event.waitUntil(reloadOldPages());
});
