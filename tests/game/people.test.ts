import { expect, test } from 'vitest';
import { blankRegion } from '../../src/engine/region/edit';
import { findPages, pageNamed } from '../../src/game/binder';
import { wardSheet } from '../../src/features/city/ward-sheet';
import { newSession } from '../../src/game/campaign/sessions';
import { BUILDING, editBuilding } from '../../src/game/city/buildings';
import { askForTrade } from '../../src/game/city/trades';
import { CITY_ENCOUNTER } from '../../src/game/city/wards';
import { deleteEntry } from '../../src/game/core/remove';
import { rerollThrow, setTotal } from '../../src/game/core/revise';
import { KEY, openDoor } from '../../src/game/dungeon/keys';
import { wound } from '../../src/game/party/wounds';
import { joinFaction, setStanding } from '../../src/game/people/factions';
import { fateOf } from '../../src/game/people/fate';
import { editPerson, seemsToBe, talkTo } from '../../src/game/people/remember';
import { seenMarsh } from '../../src/game/players/marsh-map';
import { marshMapOf } from '../../src/game/region/map';
import { layMap } from '../../src/game/region/mapping';
import { tellRumour } from '../../src/game/rumours';
import { HOARD } from '../../src/game/treasure/hoards';
import { setClock } from '../../src/game/weather/moves';
import { coins, ORC, orcRoom } from '../support/givens';
import { clock } from '../support/rolls';
import { openTab, things } from '../support/tab';
import { writePage } from '../support/write-page';

const said = (tab, entry) => tab.words(entry).lines.find(({ path }) => path.endsWith('speaker'));

/** Rolls until the dice give a citizen, and gives their totals, so that the like can be met again. */
async function meetCitizen() {
  const tab = await openTab();
  for (;;) {
    const entry = await tab.roll(CITY_ENCOUNTER, { ward: 1 });
    const rolled = tab.held(entry, 'person');
    if (!rolled?.establishment || rolled.what || rolled.guise) continue;
    const { throws } = tab.state().records.get('rolls', entry.id);
    const alike = Object.fromEntries(
      throws.filter(({ path }) => !path.startsWith('speaker')).map(({ path, total }) => [path, total]),
    );
    return { tab, entry, rolled, alike, who: { id: rolled.id, entry: entry.id } };
  }
}

test('a speaker is one sentence, and is not remembered until talked to, once', async () => {
  const { tab, entry, rolled, who } = await meetCitizen();
  expect(said(tab, entry).text).toBe(
    `${rolled.name}, ${rolled.face}, who ${rolled.manner}, wants ${rolled.want}.`,
  );
  expect(things(tab, 'person')).toEqual([]);
  for (let twice = 0; twice < 2; twice++) await tab.play(talkTo(who));
  expect(things(tab, 'person')).toMatchObject([
    { name: rolled.name, ward: 1, met: { time: clock(6), place: 'Ward 1' } },
  ]);
  expect(tab.headlines().filter((headline) => headline.startsWith('Talked with'))).toHaveLength(1);
  expect(tab.copy({ players: true })).not.toContain(rolled.want);
});

test('a part that is typed over stands while another is rerolled, and the person outlives the entry', async () => {
  const { tab, entry, rolled, who } = await meetCitizen();
  await tab.play(editPerson(who, { name: 'Zoë O’Hara' }));
  await tab.play(writePage(who.id, 'owed **40** gp'));
  while (tab.held(entry, 'person').manner === rolled.manner)
    await tab.play(rerollThrow(entry.id, 'speaker/manner'));
  expect(said(tab, entry)).toMatchObject({
    text: `Zoë O’Hara, ${rolled.face}, who ${tab.held(entry, 'person').manner}, wants ${rolled.want}.`,
    note: 'owed 40 gp',
  });
  await tab.play(deleteEntry(entry.id));
  expect(findPages((await openTab()).state(), 'zoe ohara').map(({ name }) => name)).toEqual(['Zoë O’Hara']);
});

test('someone known turns up again where they belong, with when they were last met and their standing', async () => {
  const { tab, rolled, who, alike } = await meetCitizen();
  await tab.play(editPerson(who));
  await tab.play(setStanding(who.id, 10));
  await tab.play(joinFaction(who.id, 'house xandal'));
  await tab.play(setStanding(pageNamed(tab.state().view, 'House Xandal').id, -20));
  await tab.play(newSession('Second'));
  await tab.play(setClock(clock(9, { day: 3 })));
  const again = await tab.roll(CITY_ENCOUNTER, { ward: 1 }, { ...alike, 'speaker/known': 1 });
  expect(said(tab, again)).toMatchObject({
    text: expect.stringContaining(rolled.name),
    detail: expect.stringMatching(/^last met Day 1, 6 am/),
  });
  expect(tab.held(again, 'reaction').modifiers).toEqual(
    expect.arrayContaining([`standing with ${rolled.name}`, 'standing with House Xandal']),
  );
  const third = await tab.roll(CITY_ENCOUNTER, { ward: 1 }, { ...alike, 'speaker/known': 1 });
  expect(said(tab, third).detail).toMatch(/^last met Day 3, 9 am/);
});

test('Ward 1’s lords and its ghost are there from the start', async () => {
  const names = findPages((await openTab()).state(), '').map(({ name }) => name);
  expect(names.join()).toMatch(/(?=.*Dunwall the Daring)(?=.*Ragam Roln)(?=.*Mother of Roses)/);
});

const BOWYER = 5;

test('a building keeps its sign, keeper and prices, and a rerolled one has none of the old', async () => {
  const tab = await openTab();
  const entry = await tab.roll(BUILDING, { ward: 1 }, { building: BOWYER });
  const [shop] = things(tab, 'building');
  expect(shop.wares.length).toBeGreaterThanOrEqual(4);
  expect(things(tab, 'person')).toMatchObject([
    { id: shop.keeper, building: shop.id, establishment: 'Bowyer' },
  ]);
  await tab.play(writePage(shop.id, 'Secret cellar'));
  const sheet = (players) => tab.copy({ sheet: wardSheet(1), players });
  expect(sheet(false)).toContain('Secret cellar');
  expect(sheet(true)).toContain(things(tab, 'person')[0].name);
  expect(sheet(true)).not.toMatch(/Secret cellar| wants /);
  await tab.play(setTotal(entry.id, 'building', 3));
  expect(things(tab, 'building')).toMatchObject([{ what: 'Tavern', tavern: { talk: expect.any(String) } }]);
  expect(things(tab, 'person')).toMatchObject([{ establishment: 'Tavern' }]);
  await tab.undo();
  expect(things(tab, 'building')).toMatchObject([{ what: 'Bowyer', wares: shop.wares }]);
});

test('“Is there a bowyer?” spends hours the first time and none the second, and a trade that is lacking says so', async () => {
  const tab = await openTab();
  const doors = Object.fromEntries([1, 2, 3, 4, 5, 6].map((door) => [`hour/1/door/${door}`, 1]));
  await tab.play(askForTrade(1, 4, 'Is there a bowyer?'), {
    ...doors,
    'hour/1/check': 6,
    'hour/2/check': 6,
    'hour/2/door/1': BOWYER,
  });
  expect([tab.world().clock.time, things(tab, 'building')[0].what]).toEqual([clock(8), 'Bowyer']);
  await tab.play(askForTrade(1, 4, 'BOWYER'));
  expect([tab.world().clock.time, tab.state().selected]).toEqual([
    480,
    { kind: 'page', id: things(tab, 'building')[0].id },
  ]);
  await tab.play(askForTrade(1, 4, 'a perfumer'));
  expect([tab.world().clock.time, tab.notice()]).toEqual([
    clock(8),
    expect.stringMatching(/^Ward 1 has no perfumer/),
  ]);
});

test('a rumour needs something to point at, goes on the players’ map as hearsay, and only the referee hears that it is false', async () => {
  const tab = await openTab();
  await tab.play(tellRumour('Oku'));
  expect([tab.rows(), tab.state().notice.offers.length]).toEqual([[], 2]);
  await tab.play(layMap({ ...blankRegion({ columns: 9, rows: 8 }), city: [5, 1] }));
  await tab.roll(HOARD, { type: 'B' }, coins({ gold: 1000 }));
  for (let twice = 0; twice < 2; twice++) await tab.play(tellRumour('Oku'), { false: 1 });
  expect(tab.headlines().at(-1)).toMatch(/a hoard of gold/i);
  expect(tab.copy()).toMatch(/It is false/);
  expect(tab.copy({ players: true })).not.toMatch(/It is false|1,000/);
  expect(seenMarsh(tab.state().view, marshMapOf(tab.state())).pins).toMatchObject([{ isHearsay: true }]);
});

test.each([
  ['forgotten', ({ id }) => editBuilding(id, { deleted: true })],
  ['rerolled', ({ entry }) => rerollThrow(entry, 'premises/keeper')],
])('when a building or its keeper is %s, only a keeper who was talked to is remembered', async (_, spoil) => {
  const tab = await openTab();
  for (let twice = 0; twice < 2; twice++) await tab.roll(BUILDING, { ward: 1 }, { building: BOWYER });
  const shops = things(tab, 'building');
  await tab.play(talkTo({ id: shops[0].keeper }));
  for (const shop of shops) await tab.play(spoil(shop));
  const old = things(tab, 'person').filter(({ id }) => shops.some(({ keeper }) => keeper === id));
  expect(old.map(({ id, building }) => [id, building])).toEqual([[shops[0].keeper, undefined]]);
});

test('asking for no trade at all says what to type', async () => {
  const tab = await openTab();
  await tab.play(askForTrade(1, 4, 'Is there a ?'));
  expect([tab.world().clock.time, tab.notice()]).toEqual([clock(6), expect.stringMatching(/^Type a trade/)]);
});

test('a speaker is slain with their band, at its corrected number', async () => {
  const tab = await openTab();
  const key = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
  const band = tab.held(key, 'band').id;
  await tab.play(openDoor(key.id, band));
  const door = tab.rows()[1];
  await tab.play(talkTo({ id: tab.held(door, 'person').id, entry: door.id }));
  await tab.play(setTotal(key.id, `room/1/${ORC}/number`, 2));
  const isDead = () => fateOf(tab.world(), things(tab, 'person')[0]) === 'slain';
  await tab.play(wound({ entry: key.id, band, index: 0 }, 4));
  expect(isDead()).toBe(false);
  await tab.play(wound({ entry: key.id, band, index: 1 }, 4));
  expect(isDead()).toBe(true);
});

test.each([
  ['Crossbows', 'Saan of the crossbows shop'],
  ['Weapon customization', 'Saan of the weapon customization shop'],
  ['Bowyer (specialty bows)', 'Saan of the bowyer’s shop'],
  ['House Jin', 'Saan of House Jin'],
])('one who belongs to “%s” is a %s', (establishment, words) => {
  expect(seemsToBe({ people: 'Saan', establishment })).toBe(words);
});

test('a face is kept with the person, follows its reroll, can be typed over, and is on both copies', async () => {
  const { tab, entry, rolled, who } = await meetCitizen();
  await tab.play(talkTo(who));
  expect(things(tab, 'person')[0].face).toBe(rolled.face);
  await tab.play(rerollThrow(entry.id, 'speaker/face'));
  expect(things(tab, 'person')[0].face).not.toBe(rolled.face);
  await tab.play(editPerson(who, { face: 'with a glass nose' }));
  expect(said(tab, entry).text).toContain(`${rolled.name}, with a glass nose, who`);
  for (const players of [false, true]) {
    expect(tab.copy({ players })).toContain('with a glass nose');
    expect(tab.copy({ players })).toMatch(new RegExp(`${rolled.people} are [a-z -]*(folk|humans)`));
  }
});
