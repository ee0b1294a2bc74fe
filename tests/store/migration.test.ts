import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { chooseVersion } from '../../src/game/campaign/recover';
import { entitiesOfKind } from '../../src/game/core/campaign-entities';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { heldIn } from '../../src/game/core/rolled-entities';
import { creaturesOf } from '../../src/game/creatures/creature';
import { openDoor } from '../../src/game/dungeon/keys';
import { addNote } from '../../src/game/log/notes';
import { travelOn } from '../../src/game/marsh/marching';
import { lastJourney } from '../../src/game/party/location';
import { markFound } from '../../src/game/treasure/finds';
import { rollLair } from '../../src/game/treasure/lairs';
import { followMap } from '../../src/game/treasure/maps';
import { clock } from '../support/rolls';
import { newBrowser, openTab } from '../support/tab';

// The fixtures were written by commit fb680eb, and are never edited.

const read = (name) => readFileSync(`tests/store/fixtures/${name}.json`, 'utf8');
const EVENING = read('evening-format-1');
const OLD_STORES = [
  'campaigns',
  'sessions',
  'entries',
  'rolls',
  'buildings',
  'tables',
  'creatures',
  'aside',
  'prefs',
];

const oldData = () => ({ ...JSON.parse(EVENING), prefs: JSON.parse(read('evening-format-1-prefs')) });

async function layDown(data) {
  const upgrade = (db) => {
    for (const name of OLD_STORES) {
      const store = db.createObjectStore(name, { keyPath: 'id' });
      for (const record of data[name]) store.put(record);
    }
  };
  (await openDB('referee-screen', 1, { upgrade })).close();
}

const WAYS = {
  'browser data': () => layDown(oldData()).then(() => openTab()),
  async 'a backup'() {
    const tab = await openTab();
    await tab.restore(new Blob([EVENING]));
    return tab;
  },
};

const firstSession = (tab) =>
  tab.store.viewSession(JSON.parse(EVENING).sessions.find(({ name }) => name === 'Session 1').id);
const rowWith = (tab, words) => tab.rows().find((entry) => tab.words(entry).headline.includes(words));
const hitPoints = (tab, entry) =>
  creaturesOf(tab.world(), heldIn(entry, 'band')[0]).map(({ hp, condition }) => condition ?? hp);

describe.each(Object.entries(WAYS))('an evening of format 1, as %s', (_, open) => {
  test('keeps its rows, less the copies', async () => {
    const tab = await open();
    expect(tab.headlines()).toEqual([
      'Found: 40 gp',
      'A hoard of 1 map',
      'A hoard worth 17,000 gp, guarded by 7 evil priests',
      'A comet',
      'It is now Day 2, 6 am',
      'Clear, low wind',
      '5 poisonous snakes',
      '12 Saan, fishermen',
    ]);
    await firstSession(tab);
    expect(tab.headlines()).toEqual([
      'Clear, low wind',
      'The Golden Helm, armorer',
      'The ferry leaves at dusk',
      'The ferryman is a spy',
      'A medium patrol of 15 arrives in 2 rounds',
      'A hoard worth 3,100 gp, with 1 magic item',
      'A hoard worth 10,000 gp',
      'Found: 3,000 gp and 1 magic item',
      '3 rooms: 6 monsters, 60 gp and no magic',
      '3 orcs behind the door',
      'The party acts first (party 3, opposition 2)',
      'Found: 3 orcs',
      'A hoard worth 11,000 gp',
      'A quiet turn',
    ]);
    expect((await tab.stored()).aside).toEqual([]);
  });

  test('counts each find once, in its own session, and keeps its secrets', async () => {
    const tab = await open();
    expect(tab.summary()).toMatchObject({
      'Treasure found': '400 sp. In all, 40 gp.',
      Travelled: '2 miles',
      Encounters: '2',
    });
    await firstSession(tab);
    expect(tab.summary({ players: true })).toMatchObject({
      Treasure: '3,000 gp',
      Items: 'Sword +3',
      Encounters: '2',
    });
    const players = tab.copy({ players: true });
    expect(players).toContain('leaves at dusk');
    expect(players.match(/3 orcs/g)).toHaveLength(1);
    expect(players).not.toMatch(/spy|tar\b|eel|10,000|5,000/);
  });

  test('keeps wounds, notes, the party, tables and stat lines', async () => {
    const tab = await open();
    expect(hitPoints(tab, rowWith(tab, 'Saan'))[0]).toBe(1);
    await firstSession(tab);
    for (const words of ['3 rooms', 'behind the door'])
      expect(hitPoints(tab, rowWith(tab, words))).toEqual([2, 'slain', 4]);
    expect(tab.copy()).toMatch(/Buys eel skins.*AC 6, scimitar.*Smells of tar/s);
    const { settings, tables, campaign } = tab.state();
    expect(settings.party).toMatchObject({
      charisma: 15,
      guide: true,
      members: [{ name: 'Ysolde', ac: 3 }, { name: 'Brann' }],
    });
    expect([campaign.name, [...tables.keys()]]).toEqual(['The Reed Company', ['my-omens']]);
  });

  test('keeps the copies as versions that can be chosen', async () => {
    const tab = await open();
    await firstSession(tab);
    for (const { id } of tab.state().records.list('versions')) await tab.play(chooseVersion(id));
    expect(tab.summary()['Treasure found']).toBe('2,000 gp');
    expect(entitiesOfKind(tab.state(), 'building')).toMatchObject([{ name: 'The Dented Helm' }]);
  });

  test('goes on with its journey, by the route as it was last changed', async () => {
    const tab = await open();
    expect(tab.world()).toMatchObject({
      clock: { time: clock(8, { day: 2 }) },
      weather: { row: 1 },
      marsh: { trail: [{ miles: 2 }] },
    });
    await tab.play(travelOn, { 'period/2/check': 1, 'period/2/hour': 1 });
    expect([lastJourney(tab.world()).miles, lastJourney(tab.world()).legs.length]).toEqual([6, 2]);
  });

  test('knows which door, lair and map have been followed, and a find follows a correction', async () => {
    const tab = await open();
    const map = rowWith(tab, '1 map');
    await firstSession(tab);
    const key = rowWith(tab, '3 rooms');
    const band = tab.held(key, 'band').id;
    const count = (await tab.stored()).entries.length;
    const again = [openDoor(key.id, band), rollLair(key.id, band, 'D'), markFound(key.id, 'room/1/treasure')];
    for (const move of [...again, followMap(map.id, tab.held(map, 'pile').id)]) await tab.play(move);
    expect((await tab.stored()).entries).toHaveLength(count);
    await tab.play(setTotal(rowWith(tab, '3,100').id, 'gold/number', 1000));
    await tab.play(setTotal(key.id, 'room/2/treasure', 5));
    expect([tab.summary()['Treasure found'], hitPoints(tab, tab.entry(key.id))]).toEqual([
      '1,000 gp',
      [2, 'slain', 4],
    ]);
  });
});

test('the browser’s choices carry over, and where the party was goes to its campaign', async () => {
  const { prefs, world, campaign } = (await WAYS['browser data']()).state();
  expect([prefs.get('theme'), prefs.get(`ward ${campaign.id}`), world.marsh.marching]).toEqual([
    'dark',
    '7',
    'marching',
  ]);
});

test('two machines that migrate the same evening agree, and merging them adds nothing', async () => {
  const a = await WAYS['browser data']();
  const before = await a.stored();
  newBrowser();
  await a.restore((await (await WAYS['a backup']()).backUp())[0]);
  expect({ ...(await a.stored()), made: 0 }).toEqual({ ...before, made: 0 });
});

test('an entry of every roller of format 1 opens with its dice, and can still be changed', async () => {
  const tab = await openTab();
  const old = JSON.parse(read('backup-format-1'));
  await tab.restore(new Blob([read('backup-format-1')]));
  const { rolls, aside } = await tab.stored();
  expect([new Set(rolls), aside]).toEqual([new Set(old.rolls), old.aside]);
  for (const { id, throws } of old.rolls) {
    await tab.play(rerollLine(id, [throws[0].path]));
    if (/what happened in/.test(tab.notice())) await tab.accept(/all the same/);
    expect(tab.notice() ?? 'changed').toMatch(/^changed$|in the way|stays in the ledger/);
  }
});

test('a record of format 1 that cannot be read is set aside as it was', async () => {
  const data = oldData();
  const spoilt = { id: 'spoilt', display: 'the last words of a lost entry' };
  await layDown({ ...data, entries: [...data.entries, spoilt] });
  expect((await (await openTab()).stored()).aside).toMatchObject([{ store: 'entries', value: spoilt }]);
});

test('a migration that fails leaves the old data untouched, and can still back it up', async () => {
  await layDown(oldData());
  const index = vi.spyOn(IDBObjectStore.prototype, 'createIndex').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  const tab = await openTab();
  expect(tab.state().storageWarning.cause).toMatch(/could not be brought up.*untouched/);
  await tab.play(addNote('Played meanwhile'));
  const [old, meanwhile] = await Promise.all((await tab.backUp()).map((file) => file.text()));
  expect({ ...JSON.parse(old), made: 0 }).toEqual({ ...JSON.parse(EVENING), made: 0 });
  expect(meanwhile).toContain('Played meanwhile');
  index.mockRestore();
  expect((await openTab()).rows()).toHaveLength(8);
});
