import { expect, test } from 'vitest';
import { blankRegion } from '../../../src/engine/region';
import { headingsOf } from '../../../src/features/print/places';
import { printoutOf } from '../../../src/features/print/printout';
import { newSession } from '../../../src/game/campaign';
import { BUILDING, CITY_ENCOUNTER, SPENDING } from '../../../src/game/city';
import { putPartyInWard } from '../../../src/game/city/arriving';
import { roll } from '../../../src/game/core';
import { LEVEL, nextTurn, placeName, walkTo, wayOut } from '../../../src/game/dungeon';
import { beginFight, endFight } from '../../../src/game/fight';
import { DAYS_IN_TOWN } from '../../../src/game/ledger';
import { addNote, DICE } from '../../../src/game/log';
import { MARSH_ENCOUNTER, putPartyIn, travelOn, travelTo } from '../../../src/game/marsh';
import { underWay } from '../../../src/game/party';
import { layMap, whereIsParty } from '../../../src/game/region';
import { markFound } from '../../../src/game/treasure/finds';
import { HOARD } from '../../../src/game/treasure/hoards';
import { setClock } from '../../../src/game/weather/moves';
import { DELVING, evening, lawOf, MAPPING, playOut, TALKING } from '../../game/evenings';
import { coins, orcRoom } from '../../support/givens';
import { InMemoryGame } from '../../support/in-memory-game';
import { under } from '../../support/rolls';
import { openTab } from '../../support/tab';

const CALM = { 'turn/1/check': 1, 'turn/2/check': 1 };
const EMPTY = under('room/1', { monster: 6, treasure: 6, trap: 6, trick: 6 });
const TOGMU = { establishment: 1, monster: 49 };

async function onMap() {
  const tab = await openTab();
  await tab.play(layMap({ ...blankRegion({ columns: 9, rows: 1 }), city: [1, 1], cityName: 'Port' }));
  return tab;
}

/** Returns a function that gives the heading which a reader finds above some words, on the same day. */
async function reading(tab, job = () => ({})) {
  const { id } = await tab.roll(HOARD, { type: 'B' }, coins({ gold: 1000 }));
  await tab.play(markFound(id));
  const read = printoutOf(tab.state(), job()).days.flatMap(({ items }) =>
    items.map(({ headline }, index) => ({
      headline,
      heading: items.slice(0, index + 1).findLast(({ heading }) => heading)?.heading,
    })),
  );
  return (words) => read.find(({ headline }) => headline.includes(words)).heading;
}

test('a roll for another place has its own heading, with its fight, and the party’s heading then returns', async () => {
  const tab = await onMap();
  await tab.play(putPartyInWard(2));
  await tab.play(addNote('Breakfast'));
  const met = await tab.roll(CITY_ENCOUNTER, { ward: 5 }, TOGMU);
  await tab.play(beginFight(met.id));
  await tab.play(endFight);
  await tab.play(addNote('Lunch'));
  const wild = await tab.roll(MARSH_ENCOUNTER, { terrain: 'forest' });
  await tab.roll(DICE, { dice: '2d1', label: 'Luck' });
  const above = await reading(tab);
  expect(['Breakfast', 'Lunch', 'luck'].map(above)).toEqual(['Ward 2', 'Ward 2', 'Ward 2']);
  expect([met.display.headline, 'Fought'].map(above)).toEqual(['Rolled for Ward 5', 'Rolled for Ward 5']);
  expect(above(wild.display.headline)).toBe('Rolled for the marshes');
});

test('notes follow the party into a dungeon, out of it, along a journey and home', async () => {
  const tab = await onMap();
  await tab.play(putPartyIn([4, 1]));
  await tab.play(addNote('At the door'));
  const { id } = await tab.roll(LEVEL, { name: 'The Sump', level: 1, rooms: 3 }, EMPTY);
  await tab.play(walkTo(id, 1), CALM);
  await tab.play(addNote('In the dark'));
  await tab.play(roll(SPENDING, { ward: 3, hours: 1 }));
  await tab.play(addNote('Still below'));
  await tab.play(wayOut, CALM);
  await tab.play(addNote('Daylight'));
  await tab.play(travelTo([[1, 1]]));
  while (underWay(tab.world())) await tab.play(travelOn);
  await tab.play(addNote('Home'));
  const above = await reading(tab);
  expect(['In the dark', 'Still below'].map(above)).toEqual(['The Sump, level 1', 'The Sump, level 1']);
  expect(['At the door', 'Daylight'].map(above)).not.toContain('The Sump, level 1');
  expect(above('Arrived')).toBe('The marshes');
  expect(above('Home')).toBe('Port');
});

test('a new day repeats the heading, and an entry that is left out still moves the party', async () => {
  const tab = await openTab();
  await tab.roll(SPENDING, { ward: 1, hours: 1 });
  const { id } = await tab.roll(SPENDING, { ward: 4, hours: 1 });
  await tab.play(setClock(3 * 24 * 60));
  await tab.play(addNote('Late'));
  const above = await reading(tab, () => ({ entries: tab.state().entries.filter((one) => one.id !== id) }));
  expect(above('Late')).toBe('Ward 4');
});

test('a room’s treasure that is marked found in town stands under its level', async () => {
  const tab = await openTab();
  const { id } = await tab.roll(LEVEL, { name: 'The Sump', level: 1, rooms: 1 }, orcRoom());
  await tab.roll(SPENDING, { ward: 1, hours: 1 });
  await tab.play(markFound(id, 'room/1/treasure'));
  await tab.play(addNote('Supper'));
  expect(['Found: 40 gp', 'Supper'].map(await reading(tab))).toEqual(['The Sump, level 1', 'Ward 1']);
});

test('with no map, a turn below takes the party out of its ward', async () => {
  const tab = await openTab();
  await tab.roll(SPENDING, { ward: 1, hours: 1 });
  await tab.play(nextTurn(2));
  await tab.play(addNote('Cold'));
  expect((await reading(tab))('Cold')).toBe('Dungeon level 2');
  await tab.roll(DAYS_IN_TOWN, { days: 2 });
  await tab.play(addNote('Warm'));
  expect((await reading(tab))('Warm')).toBe('In town');
});

test('a session that begins far from the city does not put its notes under a ward that was rolled for', async () => {
  const tab = await onMap();
  await tab.play(putPartyIn([6, 1]));
  await tab.play(newSession('Second'));
  await tab.play(roll(BUILDING, { ward: 3 }));
  await tab.play(addNote('Wet feet'));
  expect((await reading(tab))('Wet feet')).toBe('With the party');
});

test('on any evening, a note stands under the ward or the level that the party is in, and under no other', () => {
  // Pottering may take a turn on a level that has no map, where the world does not place the party.
  const deeds = { ...TALKING, ...MAPPING, ...DELVING, potter: () => undefined };
  lawOf(25)(evening(deeds, 30), (seed, played) => {
    const top = new InMemoryGame(`${seed}`);
    top.play(putPartyInWard(1));
    const notes = [];
    playOut(top, played, deeds, () => {
      top.play(addNote('Here'));
      notes.push([top.history.at(-1).id, whereIsParty(top.view)]);
    });
    const headings = headingsOf(top.view, top.history);
    for (const [id, { kind, ward, below }] of notes)
      if (kind === 'ward') expect(headings.get(id)).toBe(`Ward ${ward}`);
      else if (kind === 'below') expect(headings.get(id)).toBe(placeName(top.view, below.site).full);
      else expect(headings.get(id)).not.toMatch(/Ward|level/);
  });
}, 60_000);
