import { isReachingDisk, type State } from '../../store/state';
import type { Store } from '../../store/store';
import { keepFolderCopy } from './folder-copy';

/** Tests whether changes are reaching a copy that would outlive the browser's storage. */
export const isCopiedOutside = (state: State): boolean =>
  isReachingDisk(state) || (state.screen.folderCopy ?? 'stopped') !== 'stopped';

/** Asks the browser not to erase the data. Firefox would put that to the referee, so it is not asked. */
function askToPersist(): void {
  const { storage, userAgent } = navigator as Partial<Navigator>;
  if (!userAgent?.includes('Firefox/')) storage?.persist?.().catch(() => false);
}

/** Starts all that keeps the referee's page safe without being asked. */
export function keepSafe(store: Store): void {
  askToPersist();
  keepFolderCopy(store);
  addEventListener('focus', () => void store.disk.sync());
  addEventListener('beforeunload', (event) => store.hasUnsavedMoves() && event.preventDefault());
}
