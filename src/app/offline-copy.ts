/**
 * Removes the offline copy of the app, and returns whether it did. If the server cannot be reached, it
 * rejects and keeps the copy.
 */
export async function dropOfflineCopy(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration();
  // Another site's service worker may also cover this folder, and must be left alone.
  if (registration?.scope !== new URL('.', location.href).href) return false;
  // The service worker passes HEAD requests through, so this checks that the server is there.
  if (!(await fetch('sw.js', { method: 'HEAD', cache: 'no-store' })).ok) return false;
  for (const name of await caches.keys()) if (name.endsWith(registration.scope)) await caches.delete(name);
  return registration.unregister();
}
