import { StrictMode, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { Failure } from './app/failure';
import { dropOfflineCopy } from './app/offline-copy';
import { Opening } from './app/opening';
import { workOffline } from './app/updates';
import type { Library } from './engine/library';
import { readPagesAhead, saveLeftDrafts } from './features/binder';
import { keepSafe } from './features/campaign';
import { isPlayersPage, isPlayersPref } from './features/frame';
import { PlayersWindow } from './features/players';
import { expectPictures } from './features/print';
import { game } from './game';
import { eraseOldLevels } from './game/campaign';
import { StoreContext } from './store/context';
import { DiskClient } from './store/disk/client';
import { Store } from './store/store';

const INSPECT_AFTER = 3000;

const root = createRoot(document.getElementById('screen') ?? document.body);

async function openPlayersWindow(library: Library): Promise<ReactElement> {
  const store = await new Store(game, library, { isReadOnly: true }).open();
  store.follow(() => true);
  return (
    <StoreContext value={store}>
      <PlayersWindow />
    </StoreContext>
  );
}

async function openScreen(library: Library): Promise<ReactElement> {
  const store = new Store(game, library, { disk: new DiskClient(location.href) });
  root.render(
    <StoreContext value={store}>
      <Opening />
    </StoreContext>,
  );
  await store.open();
  store.follow(isPlayersPref);
  keepSafe(store);
  saveLeftDrafts(store);
  readPagesAhead(store);
  // Map pictures are loaded now, because the browser's own Print command cannot wait for storage.
  await store.loadHistory(expectPictures);
  setTimeout(() => void store.inspect(eraseOldLevels), INSPECT_AFTER);
  return (
    <StoreContext value={store}>
      <App />
    </StoreContext>
  );
}

function show(screen: ReactElement): void {
  flushSync(() => root.render(<StrictMode>{screen}</StrictMode>));
}

/** Opens storage and draws the referee's screen, or the players' window. */
export async function start(library: Library): Promise<void> {
  const open = isPlayersPage() ? openPlayersWindow : openScreen;
  show(await open(library).catch((error: unknown) => <Failure error={error} />));
  workOffline();
}

/** Handles shipped tables that fail to load. It drops the offline copy so that a reload gets fresh files. */
export async function handleBrokenTables(error: unknown): Promise<void> {
  if (await dropOfflineCopy().catch(() => false)) location.reload();
  else show(<Failure error={error} />);
}
