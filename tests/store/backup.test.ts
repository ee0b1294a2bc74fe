import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mixedLog } from '../support/mixed-log';
import { evenTable } from '../support/packs';
import { clock } from '../support/rolls';
import { newBrowser, openTab } from '../support/tab';

const FIXTURE = readFileSync('tests/store/fixtures/backup-format-1.json', 'utf8');
const STORES = ['campaigns', 'sessions', 'entries', 'rolls', 'buildings', 'tables', 'creatures', 'aside'];

const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));
const fileOf = async (tab) => tab.filesOf(await tab.gather())[0];
const restore = async (tab, file, useBackup = []) => tab.restore(await tab.readBackup(file), useBackup);

test('a backup of format 1 opens whole, and every entry of it can still be changed', async () => {
  const tab = await openTab();
  await restore(tab, new Blob([FIXTURE]));
  const [written, held] = [JSON.parse(FIXTURE), await (await openTab()).gather()];
  for (const store of STORES) expect(byId(held[store]), store).toEqual(byId(written[store]));
  for (const { id, throws } of written.rolls) {
    await tab.rerollPaths(id, [throws[0].path]);
    expect(tab.getState().notice).toBeUndefined();
  }
});

test('restoring a backup over itself, however often, adds nothing', async () => {
  const tab = await openTab();
  await restore(tab, new Blob([FIXTURE]));
  expect(await restore(tab, await fileOf(tab))).toEqual({ added: 0, twice: 0 });
  expect(await restore(tab, new Blob([FIXTURE]))).toEqual({ added: 0, twice: 0 });
});

test('an entry and a table that differ are kept in both versions, once, each entry with its own dice', async () => {
  const tab = await openTab();
  await tab.saveTables([evenTable('my-omens', ['A crow'])]);
  const { id } = await tab.play('rollDice', { dice: '1d20' }, { dice: 3 });
  const file = await fileOf(tab);
  await tab.setTotal(id, 'dice', 17, false);
  await tab.saveTables([evenTable('my-omens', ['A comet'])]);
  await restore(tab, file);
  await restore(tab, file);
  const { entries, rolls, tables } = await tab.gather();
  expect(entries.map((entry) => [entry.display.headline, byId(rolls)[entry.id].result.total]).sort()).toEqual(
    [
      ['17', 17],
      ['3', 3],
    ],
  );
  expect(tables.map(({ rows }) => rows[0].text).sort()).toEqual(['A comet', 'A crow']);
});

test('the clock stays this browser’s unless the backup’s is chosen', async () => {
  const tab = await openTab();
  const file = await fileOf(tab);
  await tab.play('nextTurn', { level: 1 });
  await restore(tab, file);
  expect(tab.world().time).toBe(clock(6, { minute: 10 }));
  await restore(tab, file, [tab.campaign().id]);
  expect([tab.world().time, tab.entries().length]).toEqual([clock(6), 1]);
});

test('a backup too large for one file comes as several that together restore it all', async () => {
  const tab = await openTab();
  const files = tab.filesOf(mixedLog(40), 60_000);
  expect(files.length).toBeGreaterThan(1);
  expect(files.filter(({ size }) => size > 60_000)).toEqual([]);
  newBrowser();
  const other = await openTab();
  for (const file of files) await restore(other, file);
  const { entries, rolls } = await other.gather();
  expect([entries.length, rolls.length]).toEqual([40, 40]);
});

test('a long log opens whole and in the order of play, even when its older half is restored last', async () => {
  const tab = await openTab();
  const long = { ...mixedLog(1100), rolls: [] };
  for (const entries of [long.entries.slice(600), long.entries.slice(0, 600)]) {
    await restore(tab, tab.filesOf({ ...long, entries })[0]);
    expect(tab.entries().at(-1).id).toBe(long.entries.at(-1).id);
  }
  for (const { entries } of [tab, await openTab()])
    expect(entries().map(({ id }) => id)).toEqual(long.entries.map(({ id }) => id));
}, 60_000);

describe('reading a file', () => {
  test.each([
    ['nothing in it', '', /empty/],
    ['its end cut off', FIXTURE.slice(0, 5000), /cut off/],
    ['prose', 'Session notes', /not a Referee Screen backup/],
    ['null', 'null', /not a Referee Screen backup/],
    ['a pack', '{"format":1,"tables":[]}', /pack of tables/],
    ['a newer format', FIXTURE.replace('"format": 1', '"format": 2'), /newer version/],
    ['no entries', JSON.stringify({ ...JSON.parse(FIXTURE), entries: undefined }), /entries is missing/],
  ])('one with %s is refused by name', async (_, text, cause) => {
    await expect((await openTab()).readBackup(new Blob([text]))).rejects.toThrow(cause);
  });

  test('one over 400 MB is refused unread', async () => {
    await expect((await openTab()).readBackup({ size: 401 * 2 ** 20 })).rejects.toThrow(/at most 400 MB/);
  });

  test('a byte order mark and Windows line ends change nothing', async () => {
    const { readBackup } = await openTab();
    const saved = new Blob([`\ufeff${FIXTURE.replaceAll('\n', '\r\n')}`]);
    expect(await readBackup(saved)).toEqual(await readBackup(new Blob([FIXTURE])));
  });
});
