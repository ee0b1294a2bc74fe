import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { App } from './app/app';
import { Crash } from './app/crash';
import { Failure } from './app/failure';
import { dropOfflineCopy } from './app/offline-copy';
import { workOffline } from './app/updates';
import type { Library } from './engine/library';
import { isPlayersChoice, isPlayersPage } from './screen/players/choices';
import { PlayersWindow } from './screen/players/window';
import { attach } from './screen/store';
import { fetchShipped } from './store/shipped';
import { Store } from './store/store';
import './app/theme.css';

const INSPECT_AFTER = 3000;

async function open(library: Library): Promise<ReactElement> {
  const store = await new Store(library).open();
  attach(store);
  if (isPlayersPage()) {
    store.follow(() => true);

    return <PlayersWindow />;
  }
  store.follow(isPlayersChoice);

  setTimeout(() => void store.inspect(), INSPECT_AFTER);
  return (
    <ErrorBoundary FallbackComponent={Crash}>
      <App />
    </ErrorBoundary>
  );
}

function show(screen: ReactElement): void {
  createRoot(document.getElementById('screen') ?? document.body).render(<StrictMode>{screen}</StrictMode>);
}

async function start(library: Library): Promise<void> {
  show(await open(library).catch((error: unknown) => <Failure error={error} />));
  workOffline();
}

/** Broken tables are never kept for offline use, or a reload would not find the mended file. */
async function refuse(error: unknown): Promise<void> {
  if (await dropOfflineCopy().catch(() => false)) location.reload();
  else show(<Failure error={error} />);
}

// No top-level await: what opening fetches imports from this script, and would wait for it for ever.
void fetchShipped().then(start, refuse);
