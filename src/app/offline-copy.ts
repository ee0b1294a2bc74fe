/** Says whether there was a copy to drop. Rejects, and keeps it, when the server is not there to give another. */
export async function dropOfflineCopy(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration();
  // Another site's worker may cover this folder too.
  if (registration?.scope !== new URL('.', location.href).href) return false;
  // The worker passes a HEAD request on to the server.
  if (!(await fetch('sw.js', { method: 'HEAD', cache: 'no-store' })).ok) return false;
  for (const name of await caches.keys()) if (name.endsWith(registration.scope)) await caches.delete(name);
  return registration.unregister();
}
