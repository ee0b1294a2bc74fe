import { setState } from '../store/state';

const HOURLY = 60 * 60 * 1000;

/** Keeps the screen for use with no network. A new version waits until the referee asks for it. */
export async function workOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('sw.js').catch(() => undefined);
  if (!registration) return;
  const offer = (): void => {
    if (!registration.waiting || !serviceWorker.controller) return;
    const accept = (): void => {
      // Only the tab that asked reloads. In another, the offer stays until it is taken there too.
      if (!registration.waiting) return location.reload();
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    };
    setState({ update: accept });
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  setInterval(() => void registration.update().catch(() => undefined), HOURLY);
}
