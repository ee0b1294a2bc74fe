import { describe, expect, test, vi } from 'vitest';
import { restoreFiles } from '../../src/features/campaign/restoring';
import { game } from '../../src/game';
import { stockPicture } from '../../src/game/dungeon/extend';
import { addNote } from '../../src/game/log/notes';
import { setClock } from '../../src/game/weather/moves';
import { readBackup } from '../../src/store/backup-file';
import { InMemoryGame } from '../support/in-memory-game';
import { newBrowser, openTab } from '../support/tab';

const fileOf = (content, name = 'backup.json') =>
  new File([JSON.stringify({ app: 'referee-screen', format: 3, ...content })], name);

function notes(count) {
  const top = new InMemoryGame('notes');
  for (let n = 1; n <= count; n++) top.play(addNote(`Note ${n}`));
  return top;
}

/** Writes a backup as files of two entries each, with the pictures in the first. */
function inParts(backup) {
  const part = { entryIds: backup.entries.map(({ id }) => id) };
  return Array.from({ length: Math.ceil(backup.entries.length / 2) }, (_, n) => {
    const entries = backup.entries.slice(2 * n, 2 * n + 2);
    const pictures = n === 0 ? backup.pictures : [];
    return fileOf({ ...backup, part, entries, pictures }, `part-${n + 1}.json`);
  });
}

async function restoreAll(tab, [first, ...others], options = {}) {
  await tab.play(await restoreFiles(tab.store, { backup: await readBackup(game, first), others, ...options }));
}

const notesNumbered = (...numbers) => numbers.map((n) => `Note ${n}`);

describe('the files of one backup, chosen together', () => {
  test('are all restored, with one tally', async () => {
    const tab = await openTab();
    await restoreAll(tab, inParts(notes(6).backup()));
    expect(tab.notice()).toBe('The backup is merged: 6 entries added.');
    for (const one of [tab, await openTab()]) expect(one.headlines()).toEqual(notesNumbered(1, 2, 3, 4, 5, 6));
  });

  test.each([
    ['is cut off', (file) => new File([file.slice(0, -20)], file.name), /cut off/],
    ['is from another backup', () => inParts({ ...notes(4).backup(), made: 1 })[1], /another backup/],
  ])('one that %s is refused with its reason, and the others are restored', async (_, spoil, reason) => {
    const [first, second, third] = inParts(notes(6).backup());
    for (const files of [
      [first, spoil(second), third],
      [first, third, spoil(second)],
    ]) {
      newBrowser();
      const tab = await openTab();
      await restoreAll(tab, files);
      expect(tab.notice()).toMatch(/^The backup is merged: 4 entries added\. “part-2.json” was not restored/);
      expect(tab.notice()).toMatch(reason);
      expect(tab.headlines()).toEqual(notesNumbered(1, 2, 5, 6));
    }
  });

  test('can be stopped after a file, and restoring them again adds the rest', async () => {
    const files = inParts(notes(6).backup());
    const tab = await openTab();
    await restoreAll(tab, files, { signal: AbortSignal.abort() });
    expect(tab.notice()).toMatch(/2 entries added\. The restore stopped with 2 files to go/);
    await restoreAll(tab, files);
    expect([tab.notice(), tab.rows().length]).toEqual(['The backup is merged: 4 entries added.', 6]);
  });

  test('still say that the campaign was played on differently, and keep both lines whole', async () => {
    const top = notes(5);
    const tab = await openTab();
    await restoreAll(tab, [fileOf(top.backup())]);
    await tab.play(setClock(tab.world().clock.time + 60));
    top.play(setClock(top.world.clock.time + 120));
    await restoreAll(tab, inParts(top.backup()));
    expect(tab.notice()).toMatch(/played on differently in two places/);
    const { campaigns, entries } = await tab.stored();
    expect([campaigns.length, entries.length]).toEqual([2, 12]);
  });

  test('keep a picture that is in the first file, for a level that is in the last', async () => {
    const top = notes(4);
    const picture = { id: '11111111-2222-4333-8444-555555555555', width: 9, height: 9, spots: [{ x: 1, y: 1 }] };
    top.play(stockPicture({ level: 1, rooms: 1, picture }, 'data:image/png;base64,AAAA'));
    const tab = await openTab();
    await restoreAll(tab, inParts(top.backup()));
    expect((await tab.stored()).pictures).toEqual([{ id: picture.id, data: 'data:image/png;base64,AAAA' }]);
  });
});

describe('a file that is stored in many batches', () => {
  const top = notes(1);
  const backup = top.backup();
  const [note] = backup.entries;
  const entries = Array.from({ length: 3000 }, (_, n) => ({ ...note, id: `${n}`, created: note.created + n }));
  const file = fileOf({ ...backup, entries });

  test('reports a share that only rises, where a small file reports none', async () => {
    const [large, small] = [vi.fn(), vi.fn()];
    await restoreAll(await openTab(), [file], { onProgress: large });
    newBrowser();
    await restoreAll(await openTab(), [fileOf(backup)], { onProgress: small });
    const shares = large.mock.calls.flat();
    expect(shares.length).toBeGreaterThan(2);
    expect(shares.every((share, index) => share > (shares[index - 1] ?? 0) && share < 1)).toBe(true);
    expect(small).not.toHaveBeenCalled();
  }, 60_000);

  test('leaves nothing of itself if the browser gives up half way, and all that was there before', async () => {
    const tab = await openTab();
    await tab.play(addNote('Here before'));
    const puts = vi.spyOn(IDBObjectStore.prototype, 'put');
    const onProgress = () => puts.mock.contexts.at(-1).transaction.abort();
    await restoreAll(tab, [file], { onProgress });
    expect([tab.state().storageWarning?.isAtRisk, tab.store.hasUnsavedMoves()]).toEqual([true, true]);
    tab.store.close();
    const { campaigns, entries: stored } = await (await openTab()).stored();
    expect([campaigns.length, stored.map(({ display }) => display.headline)]).toEqual([1, ['Here before']]);
  }, 60_000);
});
