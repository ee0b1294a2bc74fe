import { fetchShipped } from './store/shipped';
import { holdKeys } from './ui/hold-keys';
import './app/theme.css';

// This script is small, so that it keeps keys and loads the tables while the screen's large script is on its way.

const releaseKeys = holdKeys();
const screen = import('./start');

// Top-level await would deadlock, because the screen's script imports from this one.
void fetchShipped()
  .then(
    async (library) => (await screen).start(library),
    async (error: unknown) => (await screen).handleBrokenTables(error),
  )
  .then(releaseKeys);
