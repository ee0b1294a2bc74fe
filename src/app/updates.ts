import { registerSW } from 'virtual:pwa-register';
import { useUpdate } from './update-bar';

const HOURLY = 60 * 60 * 1000;

/** Returns undefined on plain HTTP, which has no service workers, or if blocked cookies make access throw. */
function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Registers the service worker for offline use. A new version waits until the referee asks for it. */
export function workOffline(): void {
  const workers = findWorkers();
  if (!workers) return;
  let hasAsked = false;
  let isFirstVisit = !workers.controller;
  const reload = (): void => location.reload();
  // The PWA plugin can miss a tab, because it relies on a timer and timers sleep in background tabs.
  workers.addEventListener('controllerchange', () => {
    if (hasAsked) reload();
    else if (!isFirstVisit) useUpdate.setState({ update: { stage: 'taken', take: reload } });
    isFirstVisit = false;
  });
  const skipWaiting = registerSW({
    immediate: true,
    onNeedRefresh() {
      isFirstVisit = false;
      const take = (): void => {
        hasAsked = true;
        void skipWaiting();
      };
      useUpdate.setState({ update: { stage: 'waits', take } });
    },
    // Without this handler, the plugin would reload every tab without asking.
    onNeedReload: () => undefined,
    onRegisteredSW: (_, registration) =>
      setInterval(() => void registration?.update().catch(() => undefined), HOURLY),
  });
}
