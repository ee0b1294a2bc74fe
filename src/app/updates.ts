import { registerSW } from 'virtual:pwa-register';
import { fetchEverything } from './dialogs';
import { useUpdate } from './update-bar';

const HOURLY = 60 * 60 * 1000;

/** Keeps the screen for use with no network. A new version waits until the referee asks for it. */
export function workOffline(): void {
  let hasAsked = false;
  const reload = (): void => location.reload();
  const onTaken = (): void =>
    hasAsked ? reload() : useUpdate.setState({ update: { stage: 'taken', take: reload } });
  const skipWaiting = registerSW({
    immediate: true,
    onNeedRefresh() {
      // Once the new version is taken, the files of this one are gone.
      void fetchEverything();
      // The plugin says nothing of it to a tab that has been open since the first visit.
      navigator.serviceWorker.addEventListener('controllerchange', onTaken);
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
