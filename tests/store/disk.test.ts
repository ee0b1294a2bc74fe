import { readFileSync } from 'node:fs';
import { cp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { game } from '../../src/game';
import { goBackTo } from '../../src/game/campaign/restore';
import { deleteCampaign, newCampaign, newSession } from '../../src/game/campaign/sessions';
import { openCampaign } from '../../src/game/core/start-play';
import { roll } from '../../src/game/core/rolls';
import { stockPicture } from '../../src/game/dungeon/extend';
import { TURN } from '../../src/game/dungeon/keys';
import { purseOf } from '../../src/game/ledger/purse';
import { addNote } from '../../src/game/log/notes';
import { saveTables } from '../../src/game/tables/saving';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { readBackup } from '../../src/store/backup-file';
import { DiskClient } from '../../src/store/disk/client';
import { coins } from '../support/givens';
import { library } from '../support/library';
import { fileOf, mixedLog } from '../support/mixed-log';
import { layDownFormat2 } from '../support/old-data';
import { evenTable } from '../support/packs';
import { clock } from '../support/rolls';
import { TestServer } from '../support/server';
import { closeTabs, newBrowser, openTab } from '../support/tab';
import { restore } from '../support/restore';

const PICTURE = { id: '11111111-2222-4333-8444-555555555555', width: 9, height: 9, spots: [{ x: 1, y: 1 }] };

let server;

beforeEach(async () => void (server = await TestServer.start({ site: 'public' })));
afterEach(() => (closeTabs(), server.remove()));

const served = (by = server) => openTab(library, { disk: new DiskClient(by.url) });
const inNewBrowser = (by?) => (newBrowser(), served(by));
const standing = (tab) => tab.state().disk.standing;
const names = (tab) =>
  tab
    .state()
    .records.list('campaigns')
    .map(({ name }) => name)
    .sort();
const turn = (tab) => tab.play(roll(TURN, { level: 1 }), { check: 1 });

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });

async function inStep(...tabs) {
  for (const tab of [...tabs, ...tabs]) await tab.store.flush();
  expect(tabs.map(standing)).toEqual(tabs.map(() => 'saved'));
}

async function everything(tab) {
  const { made, ...lists } = await tab.stored();
  return (
    made &&
    Object.entries(lists).map(([store, list]) => [store, list.toSorted((a, b) => a.id.localeCompare(b.id))])
  );
}

async function copiesOf(reason) {
  const paths = (await server.files('copies')).filter((path) => path.includes(`before-${reason}`));
  return Promise.all(paths.map(async (path) => readBackup(game, new Blob([await readFile(path)]))));
}

/** Plays five sessions, with 2,000 gp found in the first, and gives a tab that has read only the last two. */
async function oldCampaign(open = served) {
  const tab = await open();
  await tab.play(markFound((await tab.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }))).id));

  await tab.play(stockPicture({ level: 1, rooms: 1, picture: PICTURE }, 'data:image/png;base64,AAAA'));
  await tab.play(saveTables([evenTable('my-omens', ['A crow'])]));
  for (const number of [2, 3, 4, 5]) {
    await tab.play(newSession(`Session ${number}`));
    await turn(tab);
  }
  await open();
  closeTabs();
  return open();
}

test('a move is on disk soon after, unasked, and the state says so only then', async () => {
  const tab = await served();
  await inStep(tab);
  const played = tab.play(addNote('The ferry leaves at dusk'));
  expect(standing(tab)).toBe('saving');
  await played;
  await vi.waitFor(() => expect(standing(tab)).toBe('saved'), 5000);
  expect(await readFile((await server.files('journal')).at(-2), 'utf8')).toContain(
    'The ferry leaves at dusk',
  );
});

test('a lock that the browser fails once raises no alarm, and the move reaches the disk', async () => {
  const tab = await served();
  await inStep(tab);
  const request = vi.fn((_, work) => work()).mockRejectedValueOnce(new Error('No longer runnable'));
  vi.stubGlobal('navigator', { locks: { request } });
  const standings = new Set();
  tab.store.state.subscribe(() => standings.add(standing(tab)));
  await tab.play(addNote('The ferry leaves at dusk'));
  await vi.waitFor(() => expect(standing(tab)).toBe('saved'), 5000).finally(vi.unstubAllGlobals);
  expect([...standings]).toEqual(['saving', 'saved']);
});

test('an empty browser gets everything back, from a server on another port too', async () => {
  const first = await oldCampaign();
  await first.play(newCampaign('Tuesday group'));
  await first.play(addNote('Played last'));
  await inStep(first);
  const second = await TestServer.start({ site: 'public', data: server.data });
  const tab = await inNewBrowser(second);
  expect([tab.headlines(), await everything(tab)]).toEqual([['Played last'], await everything(first)]);
  await second.remove();
});

test('a long log that is in the browser goes to disk when it is opened, and a note then costs only itself', async () => {
  await (await openTab()).restore(fileOf(mixedLog(2500, 100)));
  closeTabs();
  const tab = await served();
  await inStep(tab);
  // A restart makes the dated copy that is due, so the journal is not compacted for another hour.
  await server.stop();
  await server.resume();
  await tab.play(addNote('One more'));
  await inStep(tab);
  expect((await stat((await server.files('journal')).at(-2))).size).toBeLessThan(1000);
  expect(await everything(await inNewBrowser())).toEqual(await everything(tab));
}, 180_000);

test('a browser’s campaign takes the place of the unused one that an empty browser left on disk', async () => {
  await inStep(await served());
  newBrowser();
  await (await openTab()).play(addNote('From before'));
  await inStep(await served());
  const tab = await inNewBrowser();
  expect([names(tab), tab.headlines()]).toEqual([['My campaign'], ['From before']]);
});

test('a backup does not wait for a server that has gone quiet', async () => {
  const tab = await served();
  await inStep(tab);
  vi.spyOn(DiskClient.prototype, 'save').mockReturnValue(new Promise(() => undefined));
  await tab.play(addNote('In the backup'));
  expect([(await tab.stored()).entries.length, standing(tab)]).toEqual([1, 'saving']);
});

test('with the server stopped play goes on, through a reload, and catches up', async () => {
  await inStep(await served());
  await server.stop();
  closeTabs();
  await turn(await served());
  const tab = await served();
  for (let count = 0; count < 25; count++) await turn(tab);
  expect(standing(tab)).toBe('away');
  await server.resume();
  await vi.waitFor(() => expect(standing(tab)).toBe('saved'), 10_000);
  expect((await inNewBrowser()).rows()).toHaveLength(26);
});

describe('two browsers', () => {
  async function both() {
    const a = await served();
    await a.play(addNote('Shared'));
    await inStep(a);
    return [a, await inNewBrowser()];
  }

  async function apart(work) {
    await server.stop();
    await work();
    await server.resume();
  }

  test('that write at once, through two servers, lose nothing', async () => {
    const second = await TestServer.start({ site: 'public', data: server.data });
    const tabs = [await served(), await inNewBrowser(second)];
    await inStep(...tabs);
    for (let n = 0; n < 8; n++)
      await Promise.all(
        tabs.map((tab, side) => tab.play(addNote(`${n} ${side}`)).then(() => tab.store.flush())),
      );
    await inStep(...tabs);
    expect([tabs[0].rows().length, await everything(tabs[0])]).toEqual([16, await everything(tabs[1])]);
    await second.remove();
  });

  test('that take turns follow each other’s clock, and each other’s Undo', async () => {
    const [a, b] = await both();
    for (const tab of [a, b, a, b]) {
      await turn(tab);
      await inStep(tab, a, b);
    }
    await b.undo();
    await inStep(b, a);
    expect([names(a), a.world().clock.time]).toEqual([['My campaign'], clock(6, { minute: 30 })]);
  });

  test('that play on differently while the server is stopped keep both lines, and both are told', async () => {
    const [a, b] = await both();
    await apart(async () => {
      await a.play(markFound((await a.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }))).id));
      await turn(b);
    });
    await inStep(a, b);
    for (const tab of [a, b]) {
      expect([tab.notice(), tab.world().clock.time]).toEqual([
        expect.stringMatching(/differently/),
        clock(6, { minute: 10 }),
      ]);
      await tab.accept(/played differently/);
      expect(purseOf(tab.state())).toBe(2000);
    }
    expect(await everything(await inNewBrowser())).toEqual(await everything(a));
  });

  test.each([
    ['has nothing new', () => undefined],
    ['has played in another campaign', (tab) => tab.play(newCampaign('Other'))],
  ])('a campaign that one deletes stays deleted, if the other %s', async (_, meanwhile) => {
    const [a, b] = await both();
    const { id } = a.state().campaign;
    await apart(async () => {
      await a.store.playAfterCopy(deleteCampaign(id), 'deletion');
      await meanwhile(b);
    });
    await inStep(a, b);
    for (const tab of [a, b, await inNewBrowser()])
      expect(JSON.stringify(await tab.stored())).not.toContain('Shared');
    expect(JSON.stringify((await copiesOf('deletion'))[0])).toContain('Shared');
  });

  test('a deleted campaign stays deleted when a browser that had it first meets the folder', async () => {
    const a = await served();
    await a.play(addNote('Doomed'));
    const [file] = await a.backUp();
    newBrowser();
    await (await openTab()).restore(file);
    await a.store.playAfterCopy(deleteCampaign(a.state().campaign.id), 'deletion');
    await inStep(a);
    const late = await served();
    await inStep(late, a);
    expect([late.rows(), names(late), names(a)]).toEqual([[], ['My campaign'], ['My campaign']]);
  });

  test.each([
    ['played on after it was deleted', (b) => b.play(addNote('Still wanted'))],
    [
      'restored after it was deleted',
      async (b, a, file) => (await a.restore(file), b.play(newCampaign('Other'))),
    ],
  ])('a campaign that is %s is kept', async (_, meanwhile) => {
    const [a, b] = await both();
    const [{ id }, [file]] = [a.state().campaign, await a.backUp()];
    await a.store.playAfterCopy(deleteCampaign(id), 'deletion');
    await inStep(a);
    await apart(async () => {
      await new Promise((resolve) => setTimeout(resolve, 5));
      await meanwhile(b, a, file);
    });
    await inStep(b, a);
    const tab = await inNewBrowser();
    await tab.play(openCampaign(id));
    expect(tab.headlines()[0]).toBe('Shared');
  });
});

describe('dated copies', () => {
  test('one is made before a restore, with the last move in it, and going back to it reaches a browser that has changed something else', async () => {
    const tab = await served();
    await tab.play(addNote('Before'));
    const [file] = await tab.backUp();
    await tab.play(addNote('Just before'));
    await tab.store.playAfterCopy(restore(await readBackup(game, file)), 'restore');
    await turn(tab);
    await inStep(tab);
    const other = await inNewBrowser();
    const copies = await copiesOf('restore');
    await tab.store.playAfterCopy(goBackTo(copies[0], tab.state().campaign.id), 'going-back');
    await tab.store.flush();
    await other.play(saveTables([evenTable('my-omens', ['A crow'])]));
    await inStep(other, tab);
    expect([other.headlines(), other.world().clock.time]).toEqual([['Before', 'Just before'], clock(6)]);
    expect((await copiesOf('going-back'))[0].entries).toHaveLength(3);
  });

  test('one that is due while the server is stopped has all that was played, and arrives later', async () => {
    const tab = await served();
    await inStep(tab);
    await server.stop();
    await tab.play(addNote('With no server'));
    await tab.store.playAfterCopy(deleteCampaign(tab.state().campaign.id), 'deletion');
    closeTabs();
    await server.resume();
    await inStep(await served());
    expect(await copiesOf('deletion')).toMatchObject([
      { entries: [{ display: { headline: 'With no server' } }] },
    ]);
  });

  test('one is made of the data of 69a48fa before it is migrated, and the campaign then goes to disk whole', async () => {
    const old = JSON.parse(readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8'));
    await layDownFormat2(old);
    const tab = await served();
    await inStep(tab);
    const [path] = (await server.files('copies')).filter((name) => name.includes('migration'));
    const copy = JSON.parse(await readFile(path, 'utf8'));
    expect([copy.format, new Set(copy.entries), new Set(copy.rolls)]).toEqual([
      2,
      new Set(old.entries),
      new Set(old.rolls),
    ]);
    expect(await everything(await inNewBrowser())).toEqual(await everything(tab));
  });
});

describe('when one copy fails, the other makes it good', () => {
  test('the site’s data is erased under the page, and play goes on at once', async () => {
    const tab = await oldCampaign();
    await inStep(tab);
    await server.stop();
    await deleteDB('referee-screen');
    await turn(tab);
    await server.resume();
    await inStep(tab);
    const { entries, rolls, pictures, campaigns } = await tab.stored();
    expect([entries.length, rolls.length, pictures.length, campaigns.length]).toEqual([8, 7, 1, 1]);
    expect([campaigns[0].lostBefore, purseOf((await served()).state())]).toEqual([undefined, 2000]);
  });

  test('a record in the browser is damaged', async () => {
    const first = await served();
    await first.play(addNote('Sound on disk'));
    await inStep(first);
    closeTabs();
    const db = await openDB('referee-screen');
    await db.put('entries', { ...first.rows()[0], display: null });
    db.close();
    const tab = await served();
    await vi.waitFor(() => expect(tab.headlines()).toEqual(['Sound on disk']), 5000);
  });

  test.each([
    ['a file on disk is damaged', async () => writeFile((await server.files('journal'))[0], 'rubbish')],
    ['the data folder is deleted', () => rm(server.data, { recursive: true })],
  ])('%s', async (_, damage) => {
    const tab = await oldCampaign();
    await inStep(tab);
    await server.stop();
    await damage();
    await server.resume();
    await inStep(tab);
    expect(await everything(await inNewBrowser())).toEqual(await everything(tab));
  });

  test('the browser’s storage is full, and the page is closed', async () => {
    const tab = await served();
    await inStep(tab);
    const put = fillStorage();
    for (let count = 0; count < 2; count++) {
      await turn(tab);
      await inStep(tab);
    }
    expect(tab.store.hasUnsavedMoves()).toBe(false);
    closeTabs();
    put.mockRestore();
    expect((await served()).world().clock.time).toBe(clock(6, { minute: 20 }));
  });

  test('the data folder is put back as it was earlier, and another browser writes to it first', async () => {
    const a = await served();
    await a.play(addNote('One'));
    await inStep(a);
    await cp(server.data, `${server.data} earlier`, { recursive: true });
    await a.play(addNote('Two'));
    await inStep(a);
    a.store.disk.close();
    const own = indexedDB;
    await rm(server.data, { recursive: true });
    await cp(`${server.data} earlier`, server.data, { recursive: true });
    const b = await inNewBrowser();
    await b.play(addNote('Three'));
    await inStep(b);
    vi.stubGlobal('indexedDB', own);
    await inStep(await served(), b);
    expect(b.headlines()).toEqual(['One', 'Two', 'Three']);
  });

  test('the browser’s storage is full under two tabs, and then has room', async () => {
    const [one, two] = [await served(), await served()];
    await inStep(one, two);
    const put = fillStorage();
    await turn(one);
    await one.play(newSession('Session 2'));
    await turn(one);
    await inStep(one, two);
    put.mockRestore();
    await inStep(two, one);
    for (const tab of [one, two, await inNewBrowser()])
      expect([tab.rows().length, tab.world().clock.time]).toEqual([1, clock(6, { minute: 20 })]);
  });

  test('the browser denies storage altogether', async () => {
    const first = await oldCampaign();
    await inStep(first);
    const denied = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    const tab = await served();
    await turn(tab);
    await inStep(tab, first);
    denied.mockRestore();
    expect([purseOf(tab.state()), first.world().clock.time]).toEqual([2000, clock(6, { minute: 50 })]);
  });
});

describe('with no disk, a page whose storage is erased', () => {
  test('keeps its purse through a reload, says what its backup lacks, and is whole after a restore', async () => {
    const tab = await oldCampaign(openTab);
    const whole = await everything(tab);
    const [file] = await tab.backUp();
    await deleteDB('referee-screen');
    const { lacks } = await tab.store.backUp(() => undefined);
    expect(lacks).toEqual([expect.stringMatching(/older entries of “My campaign”/), 'the dice of 2 entries']);
    await turn(tab);
    closeTabs();

    const reloaded = await openTab();
    expect([purseOf(reloaded.state()), reloaded.world().clock.time]).toEqual([
      2000,
      clock(6, { minute: 50 }),
    ]);
    await reloaded.restore(file);
    expect((await reloaded.store.backUp(() => undefined)).lacks).toEqual([]);
    const now = await everything(reloaded);
    expect(now).toEqual(whole.map(([store, list]) => [store, expect.arrayContaining(list)]));
    const last = await openTab();
    expect([names(last), purseOf(last.state()), last.rows().length]).toEqual([['My campaign'], 2000, 2]);
  });

  test('says so even if it lost only dice and a picture', async () => {
    const first = await openTab();
    await first.play(stockPicture({ level: 1, rooms: 1, picture: PICTURE }, 'data:image/png;base64,AAAA'));
    closeTabs();
    const tab = await openTab();
    await deleteDB('referee-screen');
    const { lacks } = await tab.store.backUp(() => undefined);
    expect([lacks, tab.state().campaign.lostBefore]).toEqual([['the dice of 1 entry', '1 picture'], 0]);
  });

  test('is not written over by the players’ window, or by a tab that is opened meanwhile', async () => {
    const tab = await openTab();
    await tab.play(addNote('Kept'));
    await deleteDB('referee-screen');
    const [players, other] = await Promise.all([openTab(library, { isReadOnly: true }), openTab()]);
    await vi.waitFor(() =>
      expect([tab, players, other].map((one) => one.headlines())).toEqual([['Kept'], ['Kept'], ['Kept']]),
    );
    expect(names(await openTab())).toEqual(['My campaign']);
  });
});
