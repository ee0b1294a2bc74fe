import { expect, test } from 'vitest';
import { drawLine, paint } from '../../src/engine/region/edit';
import { changeSettings } from '../../src/game/core/start-play';
import { placeDungeon } from '../../src/game/dungeon/edits';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { walkTo, wayOut } from '../../src/game/dungeon/walk';
import { journeyStatus } from '../../src/game/marsh/journey-status';
import { findBearings, marchBy, putPartyIn, setFood } from '../../src/game/marsh/journeys';
import { march } from '../../src/game/marsh/marching';
import { setMarching, setRoute } from '../../src/game/marsh/routes';
import { redraw } from '../../src/game/region/mapping';
import { FAIR } from '../support/givens';
import { onMap } from '../support/on-map';
import { hexes } from '../support/regions';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';

// At 12″ a party walks 3 miles in a period in marsh (×2), 6 in forest (×4) and 12 by road (×8). It marches for
// two periods a day, from 6 am to 6 pm, and a hex is 6 miles across. Every journey here starts at 6 am in 0501.

const status = (tab) => journeyStatus(tab.state());
const morningTo = (label) => marchBy(hexes(label), false, 'period');
const mill = (label, isKnown) => (region) => ({
  ...region,
  places: [{ id: 'a', hex: hexes(label)[0], kind: 'other', name: 'The Drowned Mill', isKnown }],
});
const COLUMN = hexes('0502 0503 0504 0505 0506 0507 0508');

test.each([
  // Of 18 miles, 15 are left at noon: 3 today, and 6 on each of two more days, which ends 54 hours from now.
  ['marsh', mill('0504', false), '0504', 'Hex 0502 · to the Drowned Mill, 3 days'],
  // Of 24 miles, 18 are left at noon: 6 today and 12 tomorrow, which ends 30 hours from now.
  [
    'forest',
    (region) => paint(region, COLUMN, { terrain: 'forest' }),
    '0505',
    'Hex 0502 · to hex 0505, 2 days',
  ],
  // Of 18 miles, 6 are left at noon, at 2 miles an hour.
  [
    'road',
    (region) => drawLine(region, 'roads', hexes('0501 0508')),
    '0504',
    'Hex 0503 · to hex 0504, 3 hours',
  ],
])(
  'after a morning of %s, the status has the hex, the goal and the time left',
  async (_, draw, goal, words) => {
    const { tab, play } = await onMap(draw);
    expect(status(tab)).toBeUndefined();
    await play(morningTo(goal));
    expect(status(tab)).toBe(words);
  },
);

test('in the last hex, the status has the hours that it takes to cross', async () => {
  const { tab, play } = await onMap();
  await play(morningTo('0502'));
  expect(status(tab)).toBe('Hex 0502 · to the far side of this hex, 6 hours');
});

test('a night in camp is not a day of the journey, and an arrival ends the status', async () => {
  const { tab, play } = await onMap();
  await play(morningTo('0503'));
  await play(march('period'));
  expect(status(tab)).toBe('Hex 0502 · to hex 0503, 1 day');
  await play(march('day'));
  await play(march('day'));
  expect(status(tab)).toBeUndefined();
});

test('the time follows the way of marching, and the status warns of a camp and of hunger', async () => {
  const { tab, play } = await onMap();
  await play(morningTo('0506'));
  // 27 miles are left, which are 54 hours of walking.
  await play(setMarching('marching'));
  expect(status(tab)).toBe('Hex 0502 · to hex 0506, 3 days');
  await play(setMarching('camped'));
  await play(setFood(1));
  expect(status(tab)).toBe('Hex 0502 · to hex 0506, 5 days · camped · too little food');
});

test('a lost party keeps its goal, and its time is that of the way that it will really walk', async () => {
  const { tab, play } = await onMap(mill('0504', true));
  await play(putPartyIn([5, 2]));
  await play(changeSettings('getting lost', { getsLost: true }));
  await play(morningTo('0504'), { 'bearings/lost': 1, 'bearings/side': 1 });
  // It has 3 miles of 0602 left, misses the mill in 0603, and turns to 0504, which makes 15 miles.
  expect(status(tab)).toBe('Hex 0602, lost (they think hex 0503) · to the Drowned Mill, 3 days');
  await play(findBearings);
  expect(status(tab)).toBe('Hex 0602 · to the Drowned Mill, 3 days');
});

test('the goal outlasts a delve on the way', async () => {
  const { tab, play } = await onMap();
  await play(marchBy(hexes('0504'), false, 'day'));
  const given = { ...under('room/1', { monster: 6, trap: 6 }), 'turn/1/check': 1 };
  const { id } = await tab.roll(LEVEL, { level: 1, rooms: 1, name: 'The Sink' }, given);
  await play(placeDungeon(id, [5, 2]));
  await play(walkTo(id, 1), given);
  await play(wayOut);
  // The 12 miles that are left take 24 hours of daylight, and so end at this very time in two days.
  expect(status(tab)).toBe('Hex 0502 · to hex 0504, 2 days');
});

test('a journey that is cut off keeps its goal, and says why it cannot go on', async () => {
  const { tab, play } = await onMap();
  await play(morningTo('0504'));
  await play(redraw('a stroke', (region) => paint(region, hexes('0504'), { terrain: 'ocean' })));
  expect(status(tab)).toBe('Hex 0502 · to hex 0504. There is no way to hex 0504 on foot. Try by boat.');
});

test('a journey with no map has its leg, and the goal that the referee named', async () => {
  const tab = await openTab();
  const legs = [
    { terrain: 'marshland', hexes: 2 },
    { terrain: 'forest', hexes: 2 },
  ];
  await tab.play(setRoute(legs));
  expect(status(tab)).toBe('Leg 1 of 2 · to the end of the route, 3 days');
  await tab.play(setRoute(legs, 'Eelmarket'));
  await tab.play(march('day'), FAIR);
  expect(status(tab)).toBe('Leg 1 of 2 · to Eelmarket, 2 days');
});
