import { describe, expect, test, vi } from 'vitest';
import { restoreFiles } from '../../src/features/campaign/restoring';
import { game } from '../../src/game';
import { picturesOf } from '../../src/game/core';
import { stockPicture } from '../../src/game/dungeon/extend';
import { addNote } from '../../src/game/log/notes';
import { setClock } from '../../src/game/weather/moves';
import { readBackup } from '../../src/store/backup-file';
import { writeBackupFiles } from '../../src/store/backup-writer';
import { InMemoryGame } from '../support/in-memory-game';
import { newBrowser, openTab } from '../support/tab';
import { restore } from '../support/restore';

const fileOf = (content, name = 'backup.json') =>
  new File([JSON.stringify({ app: 'referee-screen', format: 3, ...content })], name);

function notes(count) {
  const top = new InMemoryGame('notes');
  for (let n = 1; n <= count; n++) top.play(addNote(`Note ${n}`));
  return top;
}

/** Writes a backup as files of two entries each. */
async function inParts({ made, entries, rolls, pictures, ...eager }) {
  async function* each(items) {
    yield* items;
  }
  const pairs = entries.flatMap((_, n) => (n % 2 === 0 ? [entries.slice(n, n + 2)] : []));
  const source = {
    eager,
    entries: each(pairs),
    pictures: each(pictures),
    entryIds: async () => entries.map(({ id }) => id),
    rolls: async (owners) => rolls.filter((dice) => owners.some(({ id }) => id === dice.id)),
  };
  const files = [];
  await writeBackupFiles(
    source,
    made,
    (blob, { part }) => void files.push(new File([blob], `part-${part}.json`)),
    0,
  );
  return files;
}

async function restoreAll(tab, [first, ...others], options = {}) {
  await tab.play(
    await restoreFiles(tab.store, { backup: await readBackup(game, first), others, ...options }),
  );
}

const notesNumbered = (...numbers) => numbers.map((n) => `Note ${n}`);

describe('the files of one backup, chosen together', () => {
  test('are all restored, with one tally', async () => {
    const tab = await openTab();
    await restoreAll(tab, await inParts(notes(6).backup()));
    expect(tab.notice()).toBe('The backup is merged: 6 entries added.');
    for (const one of [tab, await openTab()])
      expect(one.headlines()).toEqual(notesNumbered(1, 2, 3, 4, 5, 6));
  });

  test.each([
    ['is cut off', (file) => new File([file.slice(0, -20)], file.name), /cut off/],
    [
      'is from another backup',
      async () => (await inParts({ ...notes(4).backup(), made: 1 }))[1],
      /another backup/,
    ],
  ])('one that %s is refused with its reason, and the others are restored', async (_, spoil, reason) => {
    const [first, second, third] = await inParts(notes(6).backup());
    for (const files of [
      [first, await spoil(second), third],
      [first, third, await spoil(second)],
    ]) {
      newBrowser();
      const tab = await openTab();
      await restoreAll(tab, files);
      expect(tab.notice()).toMatch(/^The backup is merged: 4 entries added\. “part-2.json” was not restored/);
      expect(tab.notice()).toMatch(reason);
      expect(tab.headlines()).toEqual(notesNumbered(1, 2, 5, 6));
    }
  });

  test('can be stopped before or after a file, and restoring them again adds the rest', async () => {
    const files = await inParts(notes(6).backup());
    const tab = await openTab();
    await restoreAll(tab, files, { signal: AbortSignal.abort() });
    expect([tab.notice(), tab.rows()]).toEqual(['The restore was cancelled, and nothing has changed.', []]);

    const stop = new AbortController();
    tab.store.onChange(() => stop.abort());
    await restoreAll(tab, files, { signal: stop.signal });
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
    await restoreAll(tab, await inParts(top.backup()));
    expect(tab.notice()).toMatch(/played on differently in two places/);
    expect(tab.notice()).toMatch(/The other, at Day 1, 8 am.*\(6 entries\), is kept whole/);
    const { campaigns, entries } = await tab.stored();
    expect([campaigns.length, entries.length]).toEqual([2, 12]);
  });

  test('say that a file was left out, until it has been restored', async () => {
    const [first, second, third] = await inParts(notes(6).backup());
    const tab = await openTab();
    await restoreAll(tab, [first, third]);
    expect(tab.notice()).toBe(
      'The backup is merged: 4 entries added. The backup has other files that you have yet to restore.',
    );
    await restoreAll(tab, [second]);
    expect(tab.notice()).toBe('The backup is merged: 2 entries added.');
  });

  test('are each counted once, in any order and if one is chosen twice', async () => {
    const [first, second, third] = await inParts(notes(6).backup());
    const tab = await openTab();
    await restoreAll(tab, [third, first, third, second]);
    expect(tab.notice()).toBe('The backup is merged: 6 entries added.');
    expect(tab.headlines()).toEqual(notesNumbered(1, 2, 3, 4, 5, 6));
  });

  test('offer to open their campaign, even if the last file is refused', async () => {
    const [first, second] = await inParts(notes(4).backup());
    const tab = await openTab();
    await tab.play(addNote('Here before'));
    await restoreAll(tab, [first, new File([second.slice(0, -20)], second.name)]);
    await tab.accept(/^Open /);
    expect(tab.headlines()).toEqual(notesNumbered(1, 2));
  });
});

describe('the picture of a level that is in a backup’s last file', () => {
  const DATA = 'data:image/png;base64,AAAA';
  const picture = {
    id: '11111111-2222-4333-8444-555555555555',
    width: 9,
    height: 9,
    spots: [{ x: 1, y: 1 }],
  };
  const addLevel = (top) => top.play(stockPicture({ level: 1, rooms: 1, picture }, DATA));

  async function picturesOfLevel(tab) {
    const { entries, pictures } = await tab.stored();
    const wanted = entries.flatMap((entry) => picturesOf(game, entry));
    expect(wanted).toHaveLength(1);
    expect(pictures).toEqual([{ id: wanted[0], data: DATA }]);
  }

  test('is restored with that file alone', async () => {
    const top = notes(4);
    addLevel(top);
    const tab = await openTab();
    await restoreAll(tab, (await inParts(top.backup())).slice(-1));
    await picturesOfLevel(tab);
  });

  test('goes with the level when the backup is set apart as another campaign', async () => {
    const top = notes(4);
    const tab = await openTab();
    await restoreAll(tab, [fileOf(top.backup())]);
    await tab.play(setClock(tab.world().clock.time + 60));
    addLevel(top);
    await restoreAll(tab, await inParts(top.backup()));
    await picturesOfLevel(tab);
  });

  test('is kept from the first file of format 2, which alone has the pictures', async () => {
    const top = notes(4);
    addLevel(top);
    const backup = { ...top.backup(), part: {} };
    const tab = await openTab();
    await tab.play(restore({ ...backup, entries: backup.entries.slice(0, 2) }));
    await tab.play(restore({ ...backup, entries: backup.entries.slice(2), pictures: [] }));
    await picturesOfLevel(tab);
  });
});

describe('a file that is stored in many batches', () => {
  const top = notes(1);
  const backup = top.backup();
  const [note] = backup.entries;
  const entries = Array.from({ length: 3000 }, (_, n) => ({
    ...note,
    id: `${n}`,
    created: note.created + n,
  }));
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
