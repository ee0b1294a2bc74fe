// Doors, passages and stairs: where the party can go, and what the log and the maps say of it.
import { expect, test } from 'vitest';
import { newSession } from '../../src/game/campaign/sessions';
import { allLines } from '../../src/game/core';
import {
  addLevel,
  changeDoor,
  force,
  nextTurn,
  passagesToWalk,
  search,
  shutDoor,
  sitesOf,
  stockPicture,
  takeStairs,
  turnsBelow,
  walkTo,
  walkToPassage,
  wayOut,
} from '../../src/game/dungeon';
import { partyBelow } from '../../src/game/party';
import { seenLevel } from '../../src/game/players';
import { CALM, delving } from '../support/delving';
import { library } from '../support/library';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';

/** Rooms in a row from west to east, with these numbers. Only the first has stairs, which lead up. */
const inARow = (...numbers) => ({
  areas: numbers.map((room, index) => ({ x: index * 4, y: 0, w: 3, h: 3, room })),
  doors: numbers
    .slice(1)
    .map((_, index) => ({ x: index * 4 + 3, y: 1, between: [index, index + 1], kind: 'door' })),
  stairs: [{ x: 0, y: 0, area: 0, way: 'up' }],
});

const emptyRooms = (count) =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, index) =>
      under(`room/${index + 1}`, { monster: 6, treasure: 6, trap: 6, trick: 6 }),
    ),
  );

/** Room 1 has a passage to the east that seems to end, and room 2 lies behind a secret door at its end. */
const DEAD_END = {
  ...inARow(1, undefined, 2),
  doors: [
    { x: 3, y: 1, between: [0, 1], kind: 'door' },
    { x: 7, y: 1, between: [1, 2], kind: 'secret' },
  ],
};

const exitsOf = (tab, site, room) =>
  allLines(tab.words({ id: site }).lines).find(({ path }) => path === `room/${room}/_exits`).detail;

test('the printed log lists the rooms walked, in order, with those that were only passed through', async () => {
  const { tab, go } = await delving(emptyRooms(10), { plan: inARow(2, 1, 3, 4, 10, 7, 5, 6, 8, 9) });
  for (const room of [2, 1, 3, 10, 7]) await go(room);
  expect(tab.copy()).toContain('5 quiet turns, rooms 1, 3, 4, 10 and 7');
});

test('a walk too short for a turn is not counted as “0 quiet turns”', async () => {
  const { tab, go, play } = await delving({});
  await go(2);
  await play(force());
  await go(1);
  expect(tab.copy()).toContain('A quiet moment, room 1');
});

test('the rooms of two levels are never listed as if they were on one', async () => {
  const { tab, site, go, play, last } = await delving({});
  await play(changeDoor(site, 2, 'door'));
  for (const room of [1, 2]) await go(room);
  await play(takeStairs('down'), emptyRooms(5));
  expect(last().lines.find(({ label }) => label === 'Way').text).toMatch(/^By rooms 3 and 4 of level 1, /);
  await play(nextTurn(1));
  expect(tab.copy()).toMatch(/1 quiet turn, room 2\b[^]*The Sink, level 2[^]*1 quiet turn, room 1\b/);
});

test('the exits and both maps show a door as found or open, until that is undone or it is shut', async () => {
  const { tab, site, level, go, play } = await delving({});
  const opened = ({ doors }) => doors.flatMap(({ kind, isOpened }) => (isOpened ? kind : []));
  const first = tab.state().session.id;
  await go(2);
  await play(search, { 'try/3': 1 });
  expect(exitsOf(tab, site, 2)).toContain('south, a secret door (found) to 5');
  await play(newSession('Second'));
  await go(4);
  await play(force(), { try: 1 });
  expect(exitsOf(await openTab(), site, 4)).toContain('West, a locked door (open) to 3');
  expect(opened(level().plan)).toEqual(['locked', 'secret']);
  expect(opened(seenLevel(tab.state(), site).plan)).toEqual(['locked', 'secret']);
  expect(opened(seenLevel(tab.state(), site, first).plan)).toEqual(['secret']);
  await tab.undo();
  expect(exitsOf(tab, site, 4)).toContain('West, a locked door to 3');
  await play(shutDoor(site, 3));
  expect(opened(level().plan)).toEqual([]);
  await go(5);
  expect(tab.notice()).toMatch(/knows no way to room 5/);
});

test('a search finds nothing in a passage until the party has walked it', async () => {
  const { tab, site, level, go, play, last } = await delving({}, { plan: DEAD_END });
  await go(1);
  await play(search, { 'try/1': 1 });
  expect(last().headline).toBe('The search finds no secret door');
  expect(passagesToWalk(tab.world(), level(), 0)).toEqual([{ direction: 'east', area: 1 }]);
  await play(walkToPassage(1));
  await go(1);
  expect(passagesToWalk(tab.world(), level(), 0)).toEqual([]);
  expect(exitsOf(tab, site, 1)).toContain('a door to a dead end');
  await play(search, { 'try/1': 1 });
  expect(last().headline).toBe('The search finds a secret door to the east, in a passage');
  expect(exitsOf(tab, site, 1)).toContain('a door towards 2');
});

test('each turn below has a number of its own, even after an entry that took no time', async () => {
  const { tab, go, play } = await delving({});
  await go(1);
  await play(wayOut);
  const turns = [];
  for (const act of [() => go(1), () => play(nextTurn(1)), () => play(nextTurn(1))]) {
    await act();
    turns.push(turnsBelow(library, partyBelow(tab.world()), tab.world().clock.time));
  }
  expect(turns).toEqual([0, 1, 2]);
});

test('a map with no stairs down is given some in its farthest room, once it has a level under it', async () => {
  const { tab, site, level, go, play, at } = await delving({}, { plan: inARow(1, 2, 3) });
  await go(1);
  await play(takeStairs('down'));
  expect([tab.notice(), sitesOf(tab.world(), site).length]).toEqual([
    expect.stringMatching(/no stairs down/),
    1,
  ]);
  // A door that the referee has changed does not move the stairs.
  await play(changeDoor(site, 1, 'secret'));
  await play(addLevel(site), emptyRooms(3));
  expect(tab.notice()).toBe('Level 1 had no stairs down, so room 3 is given some.');
  await play(changeDoor(site, 1, 'door'));
  expect(exitsOf(tab, site, 3)).toContain('stairs down');
  const [, { site: second }] = sitesOf(tab.world(), site);
  const { x, y } = level().plan.stairs.find(({ way }) => way === 'down');
  expect(level(second).plan.stairs.find(({ way }) => way === 'up')).toMatchObject({ x, y });
  await play(takeStairs('down'));
  expect([partyBelow(tab.world()).site, [...tab.world().dungeon.explored.get(site)]]).toEqual([
    second,
    [0, 1, 2],
  ]);
  await play(takeStairs('up'));
  expect([partyBelow(tab.world()).site, at()]).toEqual([site, 3]);
  for (let left = 4; left > 0; left--) await tab.undo();
  expect(exitsOf(tab, site, 3)).not.toContain('stairs down');
});

test('of two flights down, the party takes the one where it stands', async () => {
  const plan = inARow(1, 2, 3);
  plan.stairs.push({ x: 10, y: 0, area: 2, way: 'down' }, { x: 6, y: 0, area: 1, way: 'down' });
  const { tab, site, go, play } = await delving({}, { plan });
  await go(2);
  await play(takeStairs('down'), emptyRooms(3));
  expect(partyBelow(tab.world()).site).not.toBe(site);
  expect([...tab.world().dungeon.explored.get(site)]).toEqual([0, 1]);
});

test('on a picture, the party comes back up in the room from which it went down', async () => {
  const tab = await openTab();
  const picture = { id: 'p', width: 48, height: 30, spots: [5, 15, 25].map((x) => ({ x, y: 5 })) };
  await tab.play(stockPicture({ level: 1, rooms: 3, picture }, 'data:image/png;base64,AAAA'), emptyRooms(3));
  const site = tab.rows()[0].id;
  for (const move of [walkTo(site, 2), walkTo(site, 3), walkTo(site, 2), takeStairs('down')])
    await tab.play(move, { ...CALM, ...emptyRooms(3) });
  expect(partyBelow(tab.world()).site).not.toBe(site);
  await tab.play(takeStairs('up'), CALM);
  expect(partyBelow(tab.world())).toMatchObject({ site, area: 1 });
});
