import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankRegion, drawLine, paint } from '../../src/engine/region/edit';
import { labelOf } from '../../src/engine/region/hex';
import { SPENDING } from '../../src/game/city/wards';
import { setTotal } from '../../src/game/core/revise';
import { roll } from '../../src/game/core/rolls';
import { changeSettings } from '../../src/game/core/start-play';
import { placeDungeon } from '../../src/game/dungeon/edits';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { walkTo, wayOut } from '../../src/game/dungeon/walk';
import { findBearings, goHome, marchBy, putPartyIn, travelTo } from '../../src/game/marsh/journeys';
import { march, travelOn } from '../../src/game/marsh/marching';
import { journeyAhead } from '../../src/game/marsh/planning';
import { endJourney } from '../../src/game/marsh/routes';
import { lastJourney, outdoorsOf, underWay } from '../../src/game/party/location';
import { editPin, layMap, redraw } from '../../src/game/region/mapping';
import { marshMapOf } from '../../src/game/region/map';
import { pinsOf } from '../../src/game/region/pins';
import { groundUnderParty, recordOnMap, whereIsParty } from '../../src/game/region/standing';
import { setClock } from '../../src/game/weather/moves';
import { FAIR } from '../support/givens';
import { InMemoryGame } from '../support/in-memory-game';
import { onMap } from '../support/on-map';
import { hexes, stepsOf, touch } from '../support/regions';
import { clock, under } from '../support/rolls';
import { newBrowser, openTab } from '../support/tab';

// The map is all marsh, in which a day's march is one hex of 6 miles, at half a mile an hour.

const KEEPS_WAY = { 'bearings/lost': 6 };
const STRAYS_LEFT = { 'bearings/lost': 1, 'bearings/side': 1 };
/** An encounter at 7 am stops the party half a mile into a hex. */
const HALF_A_MILE = under('period/1', { check: 1, hour: 2 });

const to = (labels) => travelTo(hexes(labels));
const painted = (labels, terrain) =>
  redraw('a stroke', (region) => paint(region, hexes(labels), { terrain }));
const village = (label) => (region) => ({
  ...region,
  places: [{ id: 'a', hex: hexes(label)[0], kind: 'village', name: 'Eelmarket' }],
});
const hexesOn = ({ legs }) => legs.flatMap(({ hex, crossing }) => (crossing ? [] : labelOf(hex))).join(' ');

function place(tab) {
  const { hex, believed } = outdoorsOf(tab.world());
  return believed ? `${labelOf(hex)}, taken for ${labelOf(believed)}` : labelOf(hex);
}

/** Sets out, strays left on the first morning, and is stopped by an encounter in that first hex. */
async function lost({ tab, play }, from, stops) {
  await play(putPartyIn(hexes(from)[0]));
  await play(changeSettings('getting lost', { getsLost: true }));
  await play(to(stops), { ...STRAYS_LEFT, ...HALF_A_MILE });
  expect(outdoorsOf(tab.world()).believed).toBeDefined();
}

describe('S82: a lost party', () => {
  // Heading south from 0502, left is east, so the party walks down column 6 from 0602.
  test.each([
    ['a known village', village('0603'), 'came to Eelmarket'],
    ['a road', (region) => drawLine(region, 'roads', hexes('0603 0903')), 'came to a road'],
    ['the city', (region) => ({ ...region, city: [6, 3] }), 'came to Bhakashal'],
    ['the coast', (region) => paint(region, hexes('0604'), { terrain: 'ocean' }), 'could go no further'],
  ])('finds its bearings on passing %s, and goes on to its goal', async (_, draw, how) => {
    const marsh = await onMap(draw);
    const { tab, play, pins, marches, seen } = marsh;
    for (const pin of pins()) await play(editPin(pin, { isKnown: true }));
    await lost(marsh, '0502', '0507');
    await play(travelOn, KEEPS_WAY);
    expect([place(tab), seen().party]).toEqual(['0603', [6, 3]]);
    expect(marches().at(-1).headline).toBe('They find their bearings: 6 miles today');
    expect(tab.copy({ players: true })).toContain(`The party ${how}, and learnt where it was.`);
    await play(travelOn, KEEPS_WAY);
    expect([place(tab), marches().at(-1).headline]).toEqual(['0507', expect.stringMatching(/^Arrived at/)]);
  });

  test('learns nothing from a place that it does not know, until that is marked as known', async () => {
    const marsh = await onMap(village('0604'));
    const { tab, play, pins } = marsh;
    await lost(marsh, '0502', '0507');
    await play(travelOn, KEEPS_WAY);
    expect(place(tab)).toBe('0606, taken for 0507');
    expect(tab.copy({ players: true })).not.toContain('Eelmarket');
    await tab.undo();
    await play(editPin(pins()[0], { isKnown: true }));
    await play(travelOn, KEEPS_WAY);
    expect(place(tab)).toBe('0604');
  });

  async function nearEelmarket() {
    const marsh = await onMap(village('0603'));
    await marsh.play(editPin(marsh.pins()[0], { isKnown: true }));
    await lost(marsh, '0502', '0507');
    return marsh;
  }

  test.each([
    ['hidden again', { isKnown: false }],
    ['moved', { hex: [1, 8] }],
    ['taken off the map', { isGone: true }],
  ])('stays lost, and is told of nothing, if the place ahead is %s', async (_, edits) => {
    const { tab, play, pins } = await nearEelmarket();
    await play(editPin(pins()[0], edits));
    await play(travelOn, KEEPS_WAY);
    expect(place(tab)).toBe('0606, taken for 0507');
    expect(tab.copy({ players: true })).not.toMatch(/Eelmarket|learnt where/i);
  });

  test('is told the name that the place has when it gets there', async () => {
    const { tab, play, pins } = await nearEelmarket();
    await play(editPin(pins()[0], { name: 'Reedholm' }));
    await play(travelOn, KEEPS_WAY);
    expect(tab.copy({ players: true })).toContain('The party came to Reedholm');
    expect(tab.copy({ players: true })).not.toContain('Eelmarket');
  });

  test('stays lost if the coast ahead is painted as land', async () => {
    const marsh = await onMap((region) => paint(region, hexes('0604'), { terrain: 'ocean' }));
    await lost(marsh, '0502', '0507');
    await marsh.play(painted('0604', 'marshland'));
    await marsh.play(travelOn, KEEPS_WAY);
    expect(place(marsh.tab)).toBe('0606, taken for 0507');
  });

  test('has rows that say that it is lost, and that it finds its bearings on a march that meets something', async () => {
    const marsh = await onMap((region) => drawLine(region, 'roads', hexes('0603 0903')));
    await lost(marsh, '0502', '0507');
    await marsh.play(march('day'), KEEPS_WAY);
    expect(marsh.marches().at(-1).headline).toMatch(/; lost$/);
    await marsh.play(travelOn, { ...KEEPS_WAY, ...HALF_A_MILE });
    expect(marsh.marches().at(-1).brief).toMatch(/; they find their bearings$/);
  });

  test('finds its bearings where it is, once, if its next hex is painted as sea, and goes on', async () => {
    const marsh = await onMap();
    const { tab, play } = marsh;
    await lost(marsh, '0502', '0507');
    await play(painted('0603', 'ocean'));
    await play(march('period'));
    expect(place(tab)).toBe('0602');
    await play(travelOn, KEEPS_WAY);
    expect([place(tab), tab.copy({ players: true }).match(/could go no further/g).length]).toEqual([
      '0507',
      1,
    ]);
  });

  test.each([
    ['on its journey', []],
    ['with its journey ended', [endJourney]],
  ])('finds its bearings at a place in its own hex that is marked as known, %s', async (_, moves) => {
    const marsh = await onMap(village('0602'));
    const { tab, play, pins } = marsh;
    await play(editPin(pins()[0], { isKnown: false }));
    await lost(marsh, '0502', '0507');
    for (const move of [...moves, editPin(pins()[0], { isKnown: true }), march('period')]) await play(move);
    expect(place(tab)).toBe('0602');
    expect(tab.copy({ players: true })).toContain('The party came to Eelmarket');
  });

  test('is said to be back on its way if a second stray undoes the first', async () => {
    const marsh = await onMap();
    const { tab, play, marches } = marsh;
    await lost(marsh, '0502', '0507');
    await play(march('day'));
    expect(place(tab)).toBe('0602, taken for 0503');
    // It means to go north, and to the left of that is 0502 itself.
    await play(marchBy(hexes('0502'), false, 'day'), STRAYS_LEFT);
    expect(place(tab)).toBe('0502');
    const { lines } = marches().at(-1);
    expect(lines.find(({ label }) => label === 'Lost').text).toBe(
      'They stray to the left, back onto their way',
    );
  });

  test('is never told that it has arrived at a city that is not there', async () => {
    const marsh = await onMap();
    const { tab, play, marches } = marsh;
    // Heading north, left is west.
    await lost(marsh, '0504', '0501');
    await play(travelOn, KEEPS_WAY);
    expect([place(tab), marches().at(-1).players.headline]).toEqual([
      '0401',
      expect.stringMatching(/^They find their bearings/),
    ]);
    expect(tab.copy({ players: true })).toContain('The party found no sign of Bhakashal');
    expect(tab.copy({ players: true })).not.toMatch(/miles( from .+)? to Bhakashal/);
    await play(travelOn, KEEPS_WAY);
    expect([place(tab), tab.summary().Travelled, tab.notice()]).toEqual([
      '0501',
      '24 miles',
      'Here: Bhakashal.',
    ]);
  });

  test('is lost again if a corrected roll stops it short of the road', async () => {
    const marsh = await onMap((region) => drawLine(region, 'roads', hexes('0603 0903')));
    const { tab, play } = marsh;
    await lost(marsh, '0502', '0507');
    await play(travelOn, KEEPS_WAY);
    const { id } = tab.rows().at(-1);
    await play(setTotal(id, 'period/1/check', 1));
    await play(setTotal(id, 'period/1/hour', 1));
    expect(place(tab)).toBe('0602, taken for 0503');
    expect(tab.copy({ players: true })).not.toContain('learnt where');
  });

  test('keeps its waypoints and the rest of its hex when it is given its bearings', async () => {
    const marsh = await onMap();
    const { tab, play } = marsh;
    await lost(marsh, '0502', '0505 0905');
    await play(findBearings);
    const journey = underWay(tab.world());
    expect([place(tab), journey.legs[0].hexes * 6]).toEqual(['0602', 5.5]);
    expect(hexesOn(journey)).toMatch(/0505 .* 0905$/);
  });

  test('always gets home, by steps from neighbour to neighbour, however often it strays', async () => {
    const start = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 3, max: 8 }));
    const mornings = fc.array(fc.constantFrom(1, 2, undefined), { maxLength: 8 });
    const property = fc.asyncProperty(start, mornings, async (hex, sides) => {
      newBrowser();
      const { tab, play } = await onMap((region) => paint(region, hexes('0302 0702'), { terrain: 'ocean' }));
      await play(putPartyIn(hex));
      await play(changeSettings('getting lost', { getsLost: true }));
      await play(goHome(false), { ...KEEPS_WAY, ...HALF_A_MILE });
      for (let day = 0; day < 40 && underWay(tab.world()); day++) {
        const side = sides[day];
        await play(march('day'), side ? { ...STRAYS_LEFT, 'bearings/side': side } : KEEPS_WAY);
      }
      const { legs } = lastJourney(tab.world());
      expect([place(tab), tab.summary().Travelled]).toEqual(['0501', `${(legs.length - 1) * 6} miles`]);
      expect(stepsOf(legs.map((leg) => leg.hex)).every(([a, b]) => touch(a, b))).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('painting the map during a journey', () => {
  async function onTheWay() {
    const marsh = await onMap();
    await marsh.play(to('0505'), HALF_A_MILE);
    return marsh;
  }

  test('sends the party round a hex that is now sea, until the stroke is undone', async () => {
    const { tab, play } = await onTheWay();
    await play(painted('0503', 'ocean'));
    await tab.undo();
    expect(hexesOn(journeyAhead(tab.state()))).toBe('0501 0502 0503 0504 0505');
    await tab.redo();
    await play(travelOn);
    expect(hexesOn(lastJourney(tab.world()))).toMatch(/^0501 0502 (0402 0403|0602 0603) \d{4} 0505$/);
    expect([place(tab), tab.summary().Travelled]).toEqual(['0505', '30 miles']);
  });

  test('changes the ground of the checks, in the party’s own hex and in those ahead', async () => {
    const { tab, play, marches } = await onTheWay();
    await play(painted('0502', 'agricultural'));
    expect(groundUnderParty(tab.state())).toEqual({ terrain: 'agricultural' });
    await play(painted('0503 0504 0505', 'forest'));
    await play(march('day'));
    expect(marches().at(-1).place).toMatch(/^Forest/);
  });

  test('gives no boat to a party whose own hex is now sea', async () => {
    const { tab, play } = await onTheWay();
    await play(painted('0502 0503 0504', 'ocean'));
    await play(march('period'));
    // Five hours are left of the morning.
    expect(tab.summary().Travelled).toBe('3 miles');
    expect(hexesOn(underWay(tab.world()))).not.toMatch(/0503|0504/);
  });

  test('leaves its boat to a party that set out with one over dry land', async () => {
    const { tab, play } = await onMap();
    await play(travelTo(hexes('0505'), true), HALF_A_MILE);
    await play(painted('0103 0203 0303 0403 0503 0603 0703 0803 0903', 'ocean'));
    await play(travelOn);
    expect(place(tab)).toBe('0505');
  });

  test('does not stand in the way of correcting the encounter’s hour', async () => {
    const { tab, play, marches } = await onTheWay();
    await play(painted('0502', 'forest'));
    await play(setTotal(tab.rows().at(-1).id, 'period/1/hour', 3));
    expect(tab.world().clock.time).toBe(clock(8));
    await play(march('period'));
    expect(marches().at(-1).place).toBe('Forest, hex 0502');
  });

  test('gives a crossing to a river that is drawn into the party’s own hex', async () => {
    const { tab, play } = await onTheWay();
    await play(redraw('a stroke', (region) => drawLine(region, 'rivers', hexes('0402 0502 0602'))));
    await play(travelOn);
    expect(tab.copy().match(/a river crossed/gi)).toHaveLength(1);
  });

  test('keeps the waypoints', async () => {
    const { tab, play } = await onMap();
    await play(to('0504 0804'), HALF_A_MILE);
    await play(painted('0503', 'ocean'));
    expect(hexesOn(journeyAhead(tab.state()))).toMatch(/0504 .* 0804$/);
  });

  test('stops the party, and says why, if no way is left', async () => {
    const { tab, play, marches } = await onTheWay();
    await play(painted('0505', 'ocean'));
    await play(travelOn);
    expect([marches().length, tab.notice()]).toEqual([
      1,
      'There is no way to hex 0505 on foot. Try by boat.',
    ]);
    await play(march('day'));
    expect([place(tab), tab.summary().Travelled]).toEqual(['0502', '0.5 miles']);
    expect(marches().at(-1).lines.at(-1).text).toMatch(/cut off.* no way to hex 0505 on foot/);
  });
});

describe('half a mile into a river’s hex', () => {
  async function nearRiver() {
    const marsh = await onMap((region) => drawLine(region, 'rivers', hexes('0402 0502 0602')));
    await marsh.play(to('0503'), HALF_A_MILE);
    return marsh;
  }
  const outcome = (tab) => [
    place(tab),
    tab.summary().Travelled,
    tab.copy().match(/a river crossed/gi)?.length,
  ];

  test('choosing the goal again, even twice, keeps the crossing', async () => {
    const { tab, play } = await nearRiver();
    await play(to('0503'), under('period/2', { check: 1, hour: 1 }));
    await play(to('0503'));
    expect(outcome(tab)).toEqual(['0503', '12 miles', 1]);
  });

  test('ending the journey leaves the crossing and 5.5 miles for the next, even after a reload', async () => {
    const { tab, play } = await nearRiver();
    await play(endJourney);
    expect(underWay(tab.world())).toBeUndefined();
    const reloaded = await openTab();
    await reloaded.play(to('0503'), FAIR);
    expect(outcome(reloaded)).toEqual(['0503', '12 miles', 1]);
  });

  test('a river that is rubbed out is not crossed', async () => {
    const { tab, play } = await nearRiver();
    await play(redraw('a stroke', (region) => ({ ...region, rivers: [] })));
    await play(travelOn);
    expect(outcome(tab)).toEqual(['0503', '12 miles', undefined]);
  });

  test('a party that is then put elsewhere has nothing left to walk', async () => {
    const { tab, play } = await nearRiver();
    await play(endJourney);
    await play(putPartyIn([5, 4]));
    await play(to('0505'));
    expect(outcome(tab)).toEqual(['0505', '6.5 miles', undefined]);
  });
});

describe('S82: a stray that is rolled before the party has left its hex', () => {
  async function aboutToStray() {
    const marsh = await onMap((region) => drawLine(region, 'roads', hexes('0503 0403 0304')));
    const { play, marches } = marsh;
    await play(putPartyIn([5, 2]));
    await play(changeSettings('getting lost', { getsLost: true }));
    await play(to('0507'), { ...KEEPS_WAY, ...HALF_A_MILE });
    await play(setClock(clock(6, { day: 2 })), { 'weather/1/way': 2 });
    await play(march('period'), STRAYS_LEFT);
    expect(marches().at(-1).lines).toContainEqual(
      expect.objectContaining({ text: 'They will stray to the left' }),
    );
    return marsh;
  }

  test('does not take it off a road', async () => {
    const { tab, play } = await aboutToStray();
    await play(to('0304'), KEEPS_WAY);
    expect(place(tab)).toBe('0304');
  });

  test('outlasts the end of the journey', async () => {
    const { tab, play } = await aboutToStray();
    await play(endJourney);
    await play(to('0507'), KEEPS_WAY);
    expect(place(tab)).toBe('0606, taken for 0507');
  });
});

describe('half a mile into the hex of a place', () => {
  const milesTo = async ({ tab, play }, label) => {
    const before = parseFloat(tab.summary().Travelled);
    await play(to(label));
    return parseFloat(tab.summary().Travelled) - before;
  };
  const ENDINGS = [
    ['under way', []],
    ['ended', [endJourney]],
  ];

  test.each(ENDINGS)(
    'the party is not in the city until it is put there, its journey being %s',
    async (_, moves) => {
      const marsh = await onMap();
      const { tab, play } = marsh;
      await play(putPartyIn([5, 2]));
      await play(goHome(false), HALF_A_MILE);
      for (const move of moves) await play(move);
      await play(roll(SPENDING, { ward: 1, hours: 1 }), { 'hour/1/check': 6 });
      expect(whereIsParty(tab.state()).kind).not.toBe('ward');
      await tab.accept(/Put the party in Ward 1/);
      await play(goHome(false));
      expect([tab.notice(), await milesTo(marsh, '0502')]).toEqual(['The party is there.', 6]);
    },
  );

  test.each(ENDINGS)(
    'a party that enters a dungeon still has the rest of its hex to walk, its journey being %s',
    async (_, moves) => {
      const marsh = await onMap();
      const { tab, play } = marsh;
      await play(to('0505'), HALF_A_MILE);
      for (const move of moves) await play(move);
      const given = { ...under('room/1', { monster: 6, trap: 6 }), 'turn/1/check': 1 };
      const { id } = await tab.roll(LEVEL, { level: 1, rooms: 1, name: 'The Sink' }, given);
      await play(placeDungeon(id, [5, 2]));
      await play(walkTo(id, 1), given);
      await play(wayOut);
      expect(underWay(tab.world()) === undefined).toBe(moves.length > 0);
      expect(await milesTo(marsh, '0503')).toBe(5.5 + 6);
    },
  );
});

describe('a journey that an earlier release stored, with no word of waypoints or a boat', () => {
  async function stored(draw, path, terrain = 'marshland') {
    const marsh = await onMap(draw);
    const legs = hexes(path).map((hex, index) => ({
      terrain: index ? terrain : 'marshland',
      hexes: Math.sign(index),
      hex,
    }));
    const journey = { id: 'old', legs, leg: 0, miles: 0 };
    await marsh.play((context) => void recordOnMap(context, 'setting out', { is: 'journey', journey }));
    return marsh;
  }

  test('keeps to its route after it strays and finds its bearings', async () => {
    const road = (region) => drawLine(region, 'roads', hexes('0602 0902'));
    const { tab, play } = await stored(road, '0501 0502 0503 0504 0505 0404 0304 0303 0302');
    await play(changeSettings('getting lost', { getsLost: true }));
    await play(march('day'), STRAYS_LEFT);
    expect(place(tab)).toBe('0601, taken for 0502');
    for (let twice = 0; twice < 2; twice++) await play(travelOn, KEEPS_WAY);
    expect(hexesOn(lastJourney(tab.world()))).toMatch(/^0501 0601 0602 .*0505 .* 0302$/);
  });

  test('goes round a hex that is painted as sea', async () => {
    const { tab, play } = await stored(undefined, '0501 0502 0503 0504');
    await play(painted('0503', 'ocean'));
    await play(travelOn);
    expect([place(tab), tab.summary().Travelled]).toEqual(['0504', '24 miles']);
  });

  test('has a boat if it crosses the sea', async () => {
    const sea = (region) => paint(region, hexes('0502 0503'), { terrain: 'ocean' });
    const { tab, play } = await stored(sea, '0501 0502 0503', 'ocean');
    await play(travelOn);
    expect(place(tab)).toBe('0503');
  });
});

test('the row of an arrival gives the miles of the whole day, whatever stopped the party on the way', async () => {
  const { play, marches } = await onMap();
  await play(to('0503'), HALF_A_MILE);
  await play(march('day'));
  await play(march('period'));
  await play(to('0503'));
  expect(marches().at(-1).headline).toBe('Arrived at hex 0503: 6 miles today');
});

test('however the map is changed, a party on foot steps from land to land, and hears of no hidden place', () => {
  const anyHex = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }));
  const stroke = (draw) => redraw('a stroke', draw);
  const MOVES = {
    setOut: (hex, other) => marchBy([other, hex], false, 'period'),
    period: () => march('period'),
    day: () => march('day'),
    end: () => endJourney,
    bearings: () => findBearings,
    sea: (hex) => stroke((region) => paint(region, [hex], { terrain: 'ocean' })),
    forest: (hex) => stroke((region) => paint(region, [hex], { terrain: 'forest' })),
    river: (hex, other) => stroke((region) => drawLine(region, 'rivers', [hex, other])),
    road: (hex) => stroke((region) => drawLine(region, 'roads', [hex, hex])),
    move: (hex, _, pin) => editPin(pin, { hex }),
    reveal: (_, __, pin) => editPin(pin, { isKnown: !pin.isKnown }),
  };
  const names = [...Object.keys(MOVES), 'setOut', 'period', 'day', 'day'];
  const plays = fc.array(fc.tuple(fc.constantFrom(...names), anyHex, anyHex), {
    minLength: 20,
    maxLength: 40,
  });
  const property = fc.property(fc.string(), plays, (seed, moves) => {
    const game = new InMemoryGame(seed);
    game.play(layMap(village('0303')({ ...blankRegion({ columns: 5, rows: 5 }), city: [1, 1] })));
    game.play(changeSettings('getting lost', { getsLost: true }));
    for (const [name, hex, other] of moves) {
      const [pin] = pinsOf(game.view, marshMapOf(game.view));
      const logged = game.history.length;
      const wasOnLand = groundUnderParty(game.view).terrain !== 'ocean';
      game.play(MOVES[name](hex, other, pin), FAIR);
      const lines = game.history.slice(logged).flatMap(({ display }) => display.lines);
      // Only the line of what was passed may name a place that this very march has put on the players' map.
      const isOnTheirMap = pinsOf(game.view, marshMapOf(game.view))[0].isKnown;
      const told = lines.flatMap(({ label, player }) => (label === 'Way' && isOnTheirMap ? [] : player));
      if (!pin.isKnown) expect(told.join()).not.toContain('Eelmarket');
      const legs = lastJourney(game.view.world)?.legs.filter(({ crossing }) => !crossing) ?? [];
      expect(stepsOf(legs.map((leg) => leg.hex)).every(([a, b]) => touch(a, b))).toBe(true);
      if (wasOnLand && name === 'day') expect(groundUnderParty(game.view).terrain).not.toBe('ocean');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
