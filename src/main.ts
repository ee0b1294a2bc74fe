import { fetchShipped } from './store/shipped';
import { holdKeys } from './ui/hold-keys';
import './app/theme.css';

// This script is small, so that it keeps keys and loads the tables while the screen's large script is on its way.

const releaseKeys = holdKeys();

/** Says that the screen's script did not arrive or did not run. That script draws every other message. */
function showFailure(error: unknown): void {
  console.error(error);
  const message = Object.assign(document.createElement('p'), {
    role: 'alert',
    className: 'card mx-auto mt-16 max-w-2xl p-6 font-serif text-lg',
    textContent: 'Referee Screen did not finish loading. Reload the page. Your log has not been touched.',
  });
  document.getElementById('screen')?.replaceChildren(message);
}

// Top-level await would deadlock, because the screen's script imports from this one.
void Promise.all([import('./start'), Promise.allSettled([fetchShipped()])])
  .then(([screen, [tables]]) =>
    tables.status === 'fulfilled' ? screen.start(tables.value) : screen.handleBrokenTables(tables.reason),
  )
  .catch(showFailure)
  .then(releaseKeys);
