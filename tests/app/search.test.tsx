// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Log } from '../../src/features/log';
import { newCampaign, newSession } from '../../src/game/campaign/sessions';
import { deleteEntry } from '../../src/game/core/remove';
import { addNote } from '../../src/game/log/notes';
import { StoreContext } from '../../src/store/context';
import { StorageReader } from '../../src/store/reading';
import { InMemoryGame } from '../support/in-memory-game';
import { openTab } from '../support/tab';

afterEach(cleanup);

const LONG = { timeout: 20_000 };

/** Opens a tab on six sessions of 40 notes, of which it has read the last two. Every 20th note is about a heron. */
async function reloaded(change = (entry) => entry) {
  const top = new InMemoryGame('search');
  for (let n = 1; n <= 240; n++) {
    top.play(addNote(`${n % 20 === 0 ? 'Heron' : 'Crow'} ${n}`));
    if (n % 40 === 0 && n < 240) top.play(newSession(`Session ${n / 40 + 1}`));
  }
  const backup = top.backup();
  const content = { app: 'referee-screen', format: 3, ...backup, entries: backup.entries.map(change) };
  await (await openTab()).restore(new Blob([JSON.stringify(content)]));
  const tab = await openTab();
  render(
    <StoreContext value={tab.store}>
      <Log />
    </StoreContext>,
  );
  return tab;
}

const search = (value) =>
  fireEvent.change(screen.getByLabelText('Search the campaign'), { target: { value } });
const found = () => [...document.querySelectorAll('article [dir=auto]')].map((row) => row.textContent);
const status = () => document.querySelector('[role=status]');
const finished = (count) =>
  waitFor(() => expect(status()).toHaveTextContent(`${count} in the campaign`), LONG);
const herons = (count) => Array.from({ length: count }, (_, n) => `Heron ${240 - 20 * n}`);

/** Keeps storage from answering a search, until the function that this returns is called. */
function holdReading() {
  const { older } = StorageReader.prototype;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  vi.spyOn(StorageReader.prototype, 'older').mockImplementation(async function (campaign) {
    await released;
    return older.call(this, campaign);
  });
  return release;
}

test('a search shows the newest results at once, says that there may be more, and lets play go on', async () => {
  const tab = await reloaded();
  const release = holdReading();
  search('heron');
  expect(found()).toEqual(herons(4));
  expect(status()).toHaveTextContent('4 entries so far');
  await act(() => tab.play(addNote('Heron again')));
  expect((await openTab()).headlines().at(-1)).toBe('Heron again');
  expect(status()).toHaveTextContent('so far');
  release();
  await finished('13 entries');
  expect(found()).toEqual(['Heron again', ...herons(12)]);
}, 60_000);

test('a search that storage fails says that it has stopped, and keeps what it found', async () => {
  await reloaded();
  vi.spyOn(StorageReader.prototype, 'older').mockRejectedValue(new Error('The disk is gone.'));
  search('heron');
  await waitFor(() => expect(status()).toHaveTextContent('The older sessions cannot be read'), LONG);
  expect(found()).toEqual(herons(4));
}, 60_000);

test('entries that share a timestamp are each found once, however many they are', async () => {
  let first;
  await reloaded((entry, index) => (index < 130 ? { ...entry, created: (first ??= entry.created) } : entry));
  search('crow');
  await finished('228 entries');
}, 60_000);

test('the results follow new words, a deletion in an old session, and another campaign', async () => {
  const tab = await reloaded();
  search('crow');
  search('heron');
  await finished('12 entries');
  const [oldest] = await tab.store.readHistory((records, { campaign }) =>
    records.history(campaign.id).filter(({ display }) => display.headline === 'Heron 20'),
  );
  await act(() => tab.play(deleteEntry(oldest.id)));
  await finished('11 entries');
  expect(found()).toEqual(herons(11));
  await act(() => tab.play(newCampaign('Another')));
  expect(found()).toEqual([]);
  await finished('0 entries');
}, 60_000);
