import { StrictMode, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { Failure } from './app/failure';
import { dropOfflineCopy } from './app/offline-copy';
import { workOffline } from './app/updates';
import type { Library } from './engine/library';
import { isPlayersPage, isPlayersPref } from './features/frame';
import { PlayersWindow } from './features/players';
import { expectPictures } from './features/print';
import { game } from './game';
import { StoreContext } from './store/context';
import { fetchShipped } from './store/shipped';
import { Store } from './store/store';
import { holdKeys } from './ui/hold-keys';
import './app/theme.css';

const INSPECT_AFTER = 3000;

const releaseKeys = holdKeys();

async function open(library: Library): Promise<ReactElement> {
  const store = await new Store(game, library).open();
  if (isPlayersPage()) {
    store.follow(() => true);
    return (
      <StoreContext value={store}>
        <PlayersWindow />
      </StoreContext>
    );
  }
  store.follow(isPlayersPref);
  // Map pictures are loaded now, because the browser's own Print command cannot wait for storage.
  await store.loadHistory(expectPictures);
  setTimeout(() => void store.inspect(), INSPECT_AFTER);
  return (
    <StoreContext value={store}>
      <App />
    </StoreContext>
  );
}

function show(screen: ReactElement): void {
  const root = createRoot(document.getElementById('screen') ?? document.body);
  flushSync(() => root.render(<StrictMode>{screen}</StrictMode>));
  releaseKeys();
}

async function start(library: Library): Promise<void> {
  show(await open(library).catch((error: unknown) => <Failure error={error} />));
  workOffline();
}

/** Handles shipped tables that fail to load. It drops the offline copy so that a reload gets fresh files. */
async function handleBrokenTables(error: unknown): Promise<void> {
  if (await dropOfflineCopy().catch(() => false)) location.reload();
  else show(<Failure error={error} />);
}

// Top-level await would deadlock, because the migrations, which load on demand, import from this script.
void fetchShipped().then(start, handleBrokenTables);
