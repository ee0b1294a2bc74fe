import { registerSW } from 'virtual:pwa-register';
import { useUpdate } from './update-bar';

const HOURLY = 60 * 60 * 1000;

/** A page on plain HTTP has no workers, and with cookies blocked the very asking throws. */
function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Keeps the screen for use with no network. A new version waits until the referee asks for it. */
export function workOffline(): void {
  const workers = findWorkers();
  if (!workers) return;
  let hasAsked = false;
  let isFirstVisit = !workers.controller;
  const reload = (): void => location.reload();
  // The plugin does not tell every tab: its offer comes by a timer, and timers sleep in the background.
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
    // Without this, the plugin would reload every tab unasked.
    onNeedReload: () => undefined,
    onRegisteredSW: (_, registration) =>
      setInterval(() => void registration?.update().catch(() => undefined), HOURLY),
  });
}
