import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { game } from '../../src/game';
import { chooseVersion } from '../../src/game/campaign/recover';
import { forecast } from '../../src/game/campaign/restore';
import { rename } from '../../src/game/campaign/sessions';
import { BUILDING, editBuilding } from '../../src/game/city/buildings';
import { FORMAT } from '../../src/game/core/format';
import { NotLoaded } from '../../src/game/core/record-reader';
import { deleteEntry } from '../../src/game/core/remove';
import { setTotal } from '../../src/game/core/revise';
import { changeSettings } from '../../src/game/core/start-play';
import { TURN } from '../../src/game/dungeon/keys';
import { addNote } from '../../src/game/log/notes';
import { saveTables } from '../../src/game/tables/saving';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { setClock } from '../../src/game/weather/moves';
import { readBackup } from '../../src/store/backup-file';
import { coins } from '../support/givens';
import { fileOf, mixedLog } from '../support/mixed-log';
import { evenTable } from '../support/packs';
import { clock } from '../support/rolls';
import { newBrowser, openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const FIXTURE = readFileSync('tests/store/fixtures/backup-format-1.json', 'utf8');

const fileFrom = async (tab) => (await tab.backUp())[0];
const versions = (tab) => tab.state().records.list('versions');

async function twoMachines() {
  const a = await openTab();
  const hoard = await a.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }));
  const building = a.held(await a.roll(BUILDING, { ward: 1 }, { building: 1 }), 'building').id;
  newBrowser();
  const b = await openTab();
  await b.restore(await fileFrom(a));
  return { a, b, hoard, building };
}

test('a hoard found on one machine is one hoard, found, however often backups are swapped', async () => {
  const { a, b, hoard, building } = await twoMachines();
  await a.play(markFound(hoard.id));
  await a.play(editBuilding(building, { name: 'The Dented Helm' }));
  await b.play(markFound(hoard.id));
  await b.play(writePage(building, 'Buys eel skins'));
  for (const [to, from] of [
    [a, b],
    [b, a],
    [a, b],
    [b, a],
  ]) {
    await to.restore(await fileFrom(from));
    expect(to.headlines()).toEqual(['A hoard worth 2,000 gp', 'The Dented Helm, armorer', 'Found: 2,000 gp']);
    expect(to.state().records.list('things')).toMatchObject([
      { name: 'The Dented Helm', note: 'Buys eel skins' },
      { is: 'person', building },
    ]);
    expect(to.summary()['Treasure found']).toBe('2,000 gp');
  }
  expect(b.notice()).toBe('The backup is merged: 0 entries added.');
});

test('of two versions of a found hoard one counts, and the other can be chosen, with its own dice', async () => {
  const { a, hoard } = await twoMachines();
  await a.play(markFound(hoard.id));
  const file = await fileFrom(a);
  await a.play(setTotal(hoard.id, 'gold/number', 3000));
  await a.restore(file);
  const counted = () => [
    a.summary({ players: true }).Shares,
    a.state().records.get('rolls', hoard.id).result.gp,
  ];
  expect(counted()).toEqual(['1 share of 3,000 gp', 3000]);
  await a.play(chooseVersion(versions(a)[0].id));
  expect(counted()).toEqual(['1 share of 2,000 gp', 2000]);
  await a.play(chooseVersion(versions(a)[1].id));
  expect(counted()).toEqual(['1 share of 3,000 gp', 3000]);
});

test('the later version of a table is in use, and the earlier can be chosen', async () => {
  const tab = await openTab();
  const text = () => tab.state().library.table('my-omens').rows[0].text;
  await tab.play(saveTables([evenTable('my-omens', ['A crow'])]));
  const file = await fileFrom(tab);
  await tab.play(saveTables([evenTable('my-omens', ['A comet'])]));
  await tab.restore(file);
  expect(text()).toBe('A comet');
  await tab.play(chooseVersion(versions(tab)[0].id));
  expect(text()).toBe('A crow');
});

test('Restore first says what will change, the clock included, and changes nothing by saying it', async () => {
  const { a, b, hoard } = await twoMachines();
  await b.roll(TURN, { level: 1 }, { check: 1 });
  await b.play(deleteEntry(hoard.id));
  await b.play(changeSettings('the party', { move: 9 }));
  const backup = await b.stored();
  expect(await a.store.tryOut((context) => forecast(context, backup))).toMatchObject({
    added: 1,
    deleted: 1,
    clocks: [{ from: clock(6), to: clock(6, { minute: 10 }) }],
    settings: ['My campaign'],
  });
  expect([a.rows().length, a.world().clock.time]).toEqual([2, clock(6)]);
});

test('a first visit’s campaign gives way to a backup’s, but not once it has been renamed', async () => {
  const { a, b } = await twoMachines();
  expect(b.state().records.list('campaigns')).toHaveLength(1);
  newBrowser();
  const tab = await openTab();
  await tab.play(rename('campaigns', tab.state().campaign.id, 'Tuesday group'));
  await tab.restore(await fileFrom(a));
  expect(
    tab
      .state()
      .records.list('campaigns')
      .map(({ name }) => name),
  ).toEqual(['Tuesday group', 'My campaign']);
  await tab.accept(/Open My campaign/);
  expect(tab.rows()).toHaveLength(2);
});

test('a backup too large for one file comes as several that together restore it all, in the order of play', async () => {
  const long = mixedLog(1100, 100);
  const tab = await openTab();
  await tab.restore(fileOf(long));
  const files = await tab.backUp(1_000_000);
  expect(files.length).toBeGreaterThan(1);
  newBrowser();
  const other = await openTab();
  for (const file of files.toReversed()) await other.restore(file);
  const reloaded = await openTab();
  const { entries, rolls } = await reloaded.stored();
  expect([entries.length, rolls.length, reloaded.world()]).toEqual([1100, 1100, tab.world()]);
  expect(reloaded.rows().map(({ id }) => id)).toEqual(long.entries.slice(-100).map(({ id }) => id));
}, 120_000);

test('a backup in several files, from a campaign that was played on differently, comes whole as another', async () => {
  const a = await openTab();
  await a.restore(fileOf(mixedLog(1100, 100)));
  newBrowser();
  const b = await openTab();
  await b.restore(await fileFrom(a));
  await a.play(setClock(a.world().clock.time + 60));
  await b.play(setClock(b.world().clock.time + 120));
  for (const file of await b.backUp(1_000_000)) await a.restore(file);
  const { campaigns, entries, rolls } = await a.stored();
  expect([campaigns.length, entries.length, rolls.length]).toEqual([2, 2202, 2202]);
  const times = await a.store.readHistory((records) =>
    campaigns.map(({ id }) => records.projection(id).world.clock.time),
  );
  expect(times.sort()).toEqual([b.world().clock.time - 60, b.world().clock.time].sort());
}, 120_000);

test.each(['backup-format-1', 'campaign-format-2', 'today’s'])(
  'a record with a field nested 5,000 deep is set aside in plain words, and saving goes on: %s',
  async (name) => {
    const text = await (name === 'today’s'
      ? fileOf(mixedLog(3)).text()
      : readFileSync(`tests/store/fixtures/${name}.json`, 'utf8'));
    const deep = text.replace(/"rolls":\s*\[\s*\{/, `$&"deep": ${'['.repeat(5000)}${']'.repeat(5000)},`);
    const tab = await openTab();
    await tab.restore(new Blob([deep]));
    await tab.play(addNote('Saved after it'));
    const reloaded = await openTab();
    expect(reloaded.headlines().at(-1)).toBe('Saved after it');
    expect((await reloaded.stored()).aside).toContainEqual(
      expect.objectContaining({
        store: 'rolls',
        reason: expect.stringMatching(/nested more than 100 levels/),
      }),
    );
  },
);

test('the dice of a long restored log leave memory once they are stored, and can still be changed', async () => {
  const long = mixedLog(300, 100);
  const tab = await openTab();
  await tab.restore(fileOf(long));
  const { id } = long.entries.findLast(({ move }) => move === 'rollWeather');
  expect(() => tab.state().records.get('rolls', id)).toThrow(NotLoaded);
  await tab.play(setTotal(id, 'weather', 3));
  expect(tab.state().records.get('rolls', id).throws).toMatchObject([{ path: 'weather', total: 3 }]);
}, 60_000);

describe('reading a file', () => {
  test.each([
    ['nothing in it', '', /empty/],
    ['its end cut off', FIXTURE.slice(0, 5000), /cut off/],
    ['prose', 'Session notes', /not a Referee Screen backup/],
    ['null', 'null', /not a Referee Screen backup/],
    ['a pack', '{"format":1,"tables":[]}', /pack of tables/],
    ['a newer format', FIXTURE.replace('"format": 1', `"format": ${FORMAT + 1}`), /newer version/],
    ['no entries', JSON.stringify({ ...JSON.parse(FIXTURE), entries: undefined }), /entries is missing/],
  ])('one with %s is refused by name', async (_, text, cause) => {
    await expect(readBackup(game, new Blob([text]))).rejects.toThrow(cause);
  });

  test('one over 400 MB is refused unread', async () => {
    await expect(readBackup(game, { size: 401 * 2 ** 20 })).rejects.toThrow(/at most 400 MB/);
  });

  test('a byte order mark and Windows line ends change nothing', async () => {
    const saved = new Blob([`\ufeff${FIXTURE.replaceAll('\n', '\r\n')}`]);
    expect(await readBackup(game, saved)).toEqual(await readBackup(game, new Blob([FIXTURE])));
  });
});
