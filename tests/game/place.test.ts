import { expect, test } from 'vitest';
import { labelOf } from '../../src/engine/region/hex';
import { underfoot } from '../../src/engine/region/route';
import { whereabouts } from '../../src/game/dungeon/whereabouts';
import { SPENDING } from '../../src/game/city/wards';
import { deleteEntry } from '../../src/game/core/remove';
import { levelOf } from '../../src/game/dungeon/level';
import { roll } from '../../src/game/core/rolls';
import { isLive } from '../../src/game/core/schemas';
import { nextTurn } from '../../src/game/dungeon/doings';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { putParty, walkTo } from '../../src/game/dungeon/walk';
import { summaryOf } from '../../src/game/ledger/summary';
import { marchBy, putPartyIn, setFood, travelTo } from '../../src/game/marsh/journeys';
import { march } from '../../src/game/marsh/marching';
import { setRoute } from '../../src/game/marsh/routes';
import { lastJourney, outdoorsOf, partyBelow, underWay } from '../../src/game/party/location';
import { playersRow } from '../../src/game/players/log';
import { playersWindowView } from '../../src/game/players/window';
import { marshMapOf } from '../../src/game/region/map';
import { villagePins } from '../../src/game/villages';
import { delving } from '../support/delving';
import { InMemoryGame } from '../support/in-memory-game';
import { onMap } from '../support/on-map';
import { openTab } from '../support/tab';
import {
  CHANGING,
  DELVING,
  evening,
  lawOf,
  MAPPING,
  PLAYING,
  playOut,
  TALKING,
  TRAVELLING,
} from './evenings';

const HEX_MILES = 6;

test('after any moves the party is in one place, and the miles in the log are the miles walked', () => {
  const { hours, session, fall, member } = PLAYING;
  const deeds = {
    ...MAPPING,
    ...TRAVELLING,
    ...DELVING,
    ...CHANGING,
    hours,
    again: hours,
    seek: TALKING.seek,
    session,
    fall,
    member,
  };
  lawOf(60)(evening(deeds, 50), (seed, run) => {
    const top = new InMemoryGame(`${seed}`);
    playOut(top, run, deeds, () => {
      const { view, world } = top;
      const [{ facing, level, marsh }, where, map] = [
        playersWindowView(view),
        whereabouts(view),
        marshMapOf(view),
      ];
      const place = /^Ward/.test(where) ? 'The city' : /level \d/.test(where) ? 'Below ground' : undefined;
      const village = !place && villagePins(view).find(({ hex }) => where.includes(labelOf(hex)));
      expect([place, ...(village ? [`A ${village.kind}`] : [])]).toContain(
        facing?.caption.replace(/, room.*/, ''),
      );
      expect([level !== undefined, marsh !== undefined]).toEqual([
        place === 'Below ground' && !levelOf(view, partyBelow(world).site).isMapless,
        !!map && place !== 'Below ground',
      ]);
      if (map && place === 'The city') expect(marsh.party).toEqual(map.region.city);
      if (map && !place) expect(where).toContain(labelOf(outdoorsOf(world).hex));

      // This is worked out from the dice of the marches, apart from their facts.
      const marches = top.history
        .filter(isLive)
        .flatMap(({ id }) => top.memory.peek('rolls', id) ?? [])
        .filter(({ roller }) => ['travel', 'trek'].includes(roller));
      const milesOf = (some) => some.reduce((sum, { result }) => sum + result.miles, 0);
      expect(summaryOf(world, top.history).miles).toBeCloseTo(milesOf(marches));
      expect(milesOf(marches.filter(({ inputs }) => inputs.hex && !inputs.route))).toBe(0);
      const journey = lastJourney(world);
      if (!journey) return;
      const behind = journey.legs
        .slice(0, journey.leg)
        .reduce((sum, { hexes }) => sum + hexes * HEX_MILES, journey.miles);
      expect(behind).toBeCloseTo(milesOf(marches.filter(({ inputs }) => inputs.route?.id === journey.id)));
      const { hex } = journey.legs.slice(0, underfoot(journey).leg + 1).at(-1);
      if (hex) expect(outdoorsOf(world).hex).toEqual(hex);
    });
  });
});

const anHour = roll(SPENDING, { ward: 1, hours: 1 });

test('with no map, the party is wherever the last roll was, and a journey waits for it', async () => {
  const tab = await openTab();
  await tab.play(setRoute([{ terrain: 'marshland', hexes: 9 }]));
  await tab.play(anHour);
  expect([whereabouts(tab.state()), tab.notice()]).toEqual(['Ward 1', undefined]);
  await tab.play(march('period'));
  expect([whereabouts(tab.state()), tab.world().party.location.kind]).toEqual(['', 'journey']);
});

test('with a map, a City Roll from the marsh rolls, moves nobody, and offers to put the party there', async () => {
  const { tab, play } = await onMap();
  await play(putPartyIn([5, 5]));
  await play(anHour);
  const entry = tab.rows().at(-1);
  expect([entry.move, whereabouts(tab.state()), playersRow(tab.state().view, entry)]).toEqual([
    'spendHours',
    'hex 0505',
    undefined,
  ]);
  await tab.accept(/Put the party in Ward 1/);
  expect([whereabouts(tab.state()), outdoorsOf(tab.world()).hex]).toEqual(['Ward 1', [5, 1]]);
  expect(playersRow(tab.state().view, entry)).toMatchObject({ place: 'Ward 1' });
  await play(putPartyIn([5, 5]));
  expect([whereabouts(tab.state()), playersWindowView(tab.state()).facing]).toEqual(['hex 0505', undefined]);
});

test('a party that was put in a hex by hand stays there when the moves before that are taken back', async () => {
  const { tab, play } = await onMap();
  await play(anHour);
  const hour = tab.rows().at(-1);
  await play(marchBy([[5, 5]], false, 'day'));
  await play(putPartyIn([3, 3]));
  await play(deleteEntry(hour.id));
  await tab.accept(/back and go on/);
  expect([whereabouts(tab.state()), tab.rows().map(({ move }) => move)]).toEqual([
    'hex 0303',
    ['rollWeather'],
  ]);
});

test('the marsh’s Roll walks the route to the chosen hex, and goes on along it', async () => {
  const { tab, play } = await onMap();
  await play(marchBy([[5, 5]], false, 'day'));
  expect([outdoorsOf(tab.world()).hex, tab.summary().Travelled]).toEqual([[5, 2], '6 miles']);
  await play(marchBy([], false, 'day'));
  expect([outdoorsOf(tab.world()).hex, underWay(tab.world()).legs.at(-1).hex]).toEqual([
    [5, 3],
    [5, 5],
  ]);
});

test('with no route the party stays in its hex, and the log says so', async () => {
  const { tab, play } = await onMap();
  await play(marchBy([], false, 'period'));
  expect([outdoorsOf(tab.world()).hex, tab.summary().Travelled, tab.headlines().at(-1)]).toEqual([
    [5, 1],
    undefined,
    'Quiet: the party stays where it is, 6 am to noon',
  ]);
});

test('the marsh’s Roll from below ground moves nobody and eats nothing, and offers to bring the party out', async () => {
  const { tab, play } = await onMap();
  await play(setFood(10));
  const { id } = await tab.roll(LEVEL, { level: 1, rooms: 3 });
  await play(putParty(id, 1), { 'turn/1/check': 1 });
  await play(marchBy([[9, 8]], false, 'period'));
  expect([
    tab.rows().at(-1).move,
    tab.world().party.location.kind,
    tab.world().marsh.food,
    underWay(tab.world()),
  ]).toEqual(['trek', 'below', 10, undefined]);
  await tab.accept(/Put the party outdoors in hex/);
  expect(tab.world().party.location.kind).toBe('hex');
});

test('the marsh’s Roll from below ground offers the journey that was chosen, with its waypoints', async () => {
  const { tab, play } = await onMap();
  const { id } = await tab.roll(LEVEL, { level: 1, rooms: 3 });
  await play(putParty(id, 1), { 'turn/1/check': 1 });
  await play(
    marchBy(
      [
        [1, 8],
        [9, 8],
      ],
      false,
      'period',
    ),
  );
  await tab.accept(/Travel to hex 0908/);
  const hexes = lastJourney(tab.world()).legs.map(({ hex }) => hex);
  expect([partyBelow(tab.world()), hexes.at(-1)]).toEqual([undefined, [9, 8]]);
  expect(hexes).toContainEqual([1, 8]);
});

test('from below, a room of another dungeon offers the way out, or to put the party there', async () => {
  const { tab, site, go, play } = await delving();
  await go(2);
  const other = await tab.roll(LEVEL, { level: 1, rooms: 3 });
  const { time } = tab.world().clock;
  await play(walkTo(other.id, 1));
  expect([partyBelow(tab.world()).site, tab.world().clock.time]).toEqual([site, time]);
  expect(tab.state().notice.offers.map(({ label }) => label)).toEqual([
    'Take the way out',
    'Put the party there',
  ]);
  await play(tab.state().notice.offers[1].move);
  expect(partyBelow(tab.world()).site).toBe(other.id);
});

test('with no map, a turn below ground takes the party out of its ward', async () => {
  const tab = await openTab();
  await tab.play(anHour);
  await tab.play(nextTurn(1));
  expect([whereabouts(tab.state()), playersWindowView(tab.state()).facing]).toEqual(['', undefined]);
});

test('taking back a walk into a far dungeon also takes back the journey that set out from there', async () => {
  const { tab, play } = await onMap();
  await play(anHour);
  const hour = tab.rows().at(-1);
  const { id } = await tab.roll(LEVEL, { level: 1, rooms: 3 });
  await play(putParty(id, 1), { 'turn/1/check': 1 });
  await play(travelTo([[1, 8]]));
  await play(deleteEntry(hour.id));
  await tab.accept(/back and go on/);
  expect([whereabouts(tab.state()), lastJourney(tab.world())]).toEqual(['hex 0501, Bhakashal', undefined]);
});
