import { expect, test } from 'vitest';
import { drawLine, paint } from '../../src/engine/region/edit';
import { hexesApart } from '../../src/engine/region/hex';
import { pinState } from '../../src/game/campaign/gazetteer';
import { deleteSession, newSession } from '../../src/game/campaign/sessions';
import { buy, hire } from '../../src/game/city/shopping';
import { markSeen } from '../../src/game/core/marks';
import { deleteEntry } from '../../src/game/core/remove';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { changeSettings } from '../../src/game/core/start-play';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { walkTo, wayOut } from '../../src/game/dungeon/walk';
import {
  findBearings,
  followOnMap,
  goHome,
  putPartyIn,
  setFood,
  travelTo,
} from '../../src/game/marsh/journeys';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import { march, travelOn } from '../../src/game/marsh/marching';
import { setRoute } from '../../src/game/marsh/routes';
import { groundNow, outdoorsOf } from '../../src/game/party/location';
import { rosterOf } from '../../src/game/party/roster';
import { readOrderFor } from '../../src/game/fight/orders/read-order';
import { wound } from '../../src/game/party/wounds';
import { marshMapOf } from '../../src/game/region/map';
import { writePage } from '../../src/game/binder';
import { addPlace, editPin, layMap, redraw, rollMarshMap } from '../../src/game/region/mapping';
import { regionWithPins } from '../../src/game/region/pins';
import { tellRumour } from '../../src/game/rumours';
import { HOARD } from '../../src/game/treasure/hoards';
import { rollLair } from '../../src/game/treasure/lairs';
import { setClock, WEATHER } from '../../src/game/weather/moves';
import { readRegion, writeRegion } from '../../src/import';
import { coins, MAP } from '../support/givens';
import { FAIR, onMap } from '../support/on-map';
import { clock, under } from '../support/rolls';
import { newBrowser, openTab, placeAndTime } from '../support/tab';

const SAAN = 'creature/humanoids/marsh-humanoids';

test('the party starts in the city, and quiet travel is an entry a day, with its weather, undone in one', async () => {
  const { tab, play, marches } = await onMap();
  await play(travelTo([[5, 4]]));
  expect(placeAndTime(tab.world())).toMatchObject({ hex: [5, 4], time: clock(18, { day: 3 }) });
  expect(marches().map(({ brief, headline }) => brief ?? headline)).toEqual([
    expect.stringMatching(/^6 miles; \w+/),
    expect.stringMatching(/^6 miles; \w+/),
    'Arrived at hex 0504: 6 miles today',
  ]);
  expect(tab.summary().Travelled).toBe('18 miles');
  await tab.undo();
  expect(placeAndTime(tab.world())).toMatchObject({ hex: [5, 1], time: clock(6) });
});

test('each check is on the ground of the hex that the party is in at that hour', async () => {
  const { tab, play, marches } = await onMap((region) => paint(region, [[5, 3]], { terrain: 'forest' }));
  // The first night finds them at the end of the marsh hex, with the forest still ahead.
  await play(travelTo([[5, 4]]), under('period/4', { check: 1, hour: 3 }));
  expect([marches().at(-1).place, groundNow(tab.world()).terrain]).toEqual([
    'Marshland, hex 0502',
    'marshland',
  ]);
  await play(march('period'));
  await play(travelOn, under('period/1', { check: 1, hour: 3 }));
  expect([marches().at(-1).place, groundNow(tab.world()).terrain]).toEqual(['Forest, hex 0503', 'forest']);
  await play(setTotal(tab.rows().at(-1).id, 'period/1/hour', 1));
  expect([marches().at(-1).place, outdoorsOf(tab.world()).hex]).toEqual(['Marshland, hex 0502', [5, 2]]);
});

test('a change of plan half way into a hex loses no miles and gains none', async () => {
  const { tab, play } = await onMap();
  await play(travelTo([[5, 4]]), under('period/2', { check: 1, hour: 1 }));
  await play(goHome(false));
  expect(outdoorsOf(tab.world()).hex).toEqual([5, 1]);
  expect(tab.summary().Travelled).toBe('12 miles');
  expect(tab.notice()).toBe('Here: Bhakashal.');
  await tab.accept(/wards/);
  expect(tab.state().prefs.get('stage')).toBe('city');
});

test('a road is taken, waypoints are kept, and the sea needs a boat', async () => {
  const { tab, play } = await onMap((region) =>
    paint(
      drawLine(region, 'roads', [
        [5, 1],
        [5, 5],
      ]),
      [[5, 6]],
      { terrain: 'ocean' },
    ),
  );
  await play(
    travelTo([
      [5, 5],
      [5, 3],
    ]),
  );
  expect([tab.world().clock.time, tab.summary().Travelled]).toEqual([clock(12, { day: 2 }), '36 miles']);
  await play(travelTo([[5, 6]]));
  expect(tab.notice()).toMatch(/no way to hex 0506 on foot/);
  await play(travelTo([[5, 6]], true));
  expect(placeAndTime(tab.world())).toMatchObject({ hex: [5, 6], ground: { terrain: 'ocean' } });
});

test('food is eaten once a day, forage adds to it, and the journey stops to warn', async () => {
  const { tab, play, marches } = await onMap();
  await play(changeSettings('mouths', { mouths: 4 }));
  await play(setFood(18));
  await play(march('period'), { 'food/forage': 1, 'food/rations': 2 });
  await play(march('day'));
  expect(tab.world().marsh.food).toBe(16);
  await play(travelTo([[5, 8]]), { 'food/forage': 2 });
  expect([tab.world().marsh.food, outdoorsOf(tab.world()).hex]).toEqual([8, [5, 3]]);
  expect(marches().at(-1).headline).toMatch(/food for 2 days$/);
});

test('a lost party is one hex aside of where it thinks, which the players are not told', async () => {
  const { tab, play, seen, marches } = await onMap();
  await play(travelTo([[5, 2]]), { 'bearings/lost': 1 });
  expect(outdoorsOf(tab.world()).believed).toBeUndefined();
  await play(changeSettings('getting lost', { getsLost: true }));
  await play(setClock(clock(6, { day: 2 })));
  await tab.roll(WEATHER, {}, { weather: 1 });
  await play(travelTo([[5, 3]]), { 'bearings/lost': 4 });
  expect(outdoorsOf(tab.world()).believed).toBeUndefined();
  await play(setClock(clock(6, { day: 3 })));
  // In fair weather the hex takes one day, and so one throw for getting lost. Heading south, left is east.
  await tab.roll(WEATHER, {}, { weather: 1 });
  await play(travelTo([[5, 4]]), { 'bearings/lost': 3, 'bearings/side': 1 });
  expect(placeAndTime(tab.world())).toMatchObject({ hex: [6, 3], believed: [5, 4] });
  expect(marches().at(-1).headline).toBe('They think that they have reached hex 0504: 6 miles today');
  expect(seen().party).toEqual([5, 4]);
  expect(tab.copy({ players: true })).not.toMatch(/0603|lost|think/i);
  await play(travelTo([[5, 5]]), { 'bearings/lost': 6 });
  expect(placeAndTime(tab.world())).toMatchObject({ hex: [6, 4], believed: [5, 5] });
  await play(findBearings);
  expect(seen().party).toEqual([6, 4]);
});

async function atCamp() {
  const marsh = await onMap();
  await marsh.play(putPartyIn([2, 6]));
  const given = {
    creature: 60,
    [SAAN]: 51,
    ...under(`${SAAN}/saan`, { number: 12, lair: 1, 'lair/size': 1 }),
  };
  return { ...marsh, met: await marsh.tab.roll(MARSH_ENCOUNTER, undefined, given) };
}

test('a camp is pinned where it is met, and is found as it was left, even when its session has gone', async () => {
  const { tab, play, pins, met } = await atCamp();
  const band = tab.held(met, 'band');
  await play(wound({ entry: met.id, band: band.id, index: 0 }, 99));
  await play(rollLair(met.id, band.id, 'D'));
  await play(putPartyIn([5, 1]));
  await play(newSession('Second'));
  await play(deleteSession(met.session, true));
  await play(putPartyIn([2, 6]));
  expect(pins()).toMatchObject([{ hex: [2, 6], kind: 'camp', name: 'Saan camp' }]);
  expect(pinState(tab.world(), pins()[0])).toMatchObject({
    words: expect.stringMatching(`^${band.hitPoints.length - 1} Saan`),
    hoard: expect.any(String),
  });
  await tab.accept(/Open the camp/);
  expect(tab.state().selected.id).toBe(met.id);
});

test('a pin goes when its encounter is rerolled out of its lair, or deleted', async () => {
  const { tab, play, pins, met } = await atCamp();
  await play(setTotal(met.id, `${SAAN}/saan/lair`, 100));
  expect(pins()).toEqual([]);
  await tab.undo();
  expect(pins()).toHaveLength(1);
  await play(deleteEntry(met.id));
  expect(pins()).toEqual([]);
});

test('a treasure map points at a hex some days off, once, and its hoard opens only there', async () => {
  const { tab, play, pins } = await onMap();
  const hoard = await tab.roll(HOARD, { type: 'I' }, MAP);
  const pile = tab.held(hoard, 'pile').id;
  for (let twice = 0; twice < 2; twice++) await play(followOnMap(hoard.id, pile));
  expect(pins()).toHaveLength(1);
  expect(hexesApart([5, 1], pins()[0].hex)).toBeGreaterThanOrEqual(3);
  expect(tab.summary().Encounters).toBeUndefined();
  await play(travelOn);
  expect(outdoorsOf(tab.world()).hex).toEqual(pins()[0].hex);
  await tab.accept(/treasure/);
  expect(tab.headlines().at(-1)).toMatch(/^A hoard worth 17,000 gp, guarded by/);
  expect(tab.rows().at(-1).display.lines[0]).toMatchObject({ label: 'Look', aloud: true, standIn: true });
});

test('a dungeon has a hex: arriving offers its map, and leaving returns to the marsh', async () => {
  const { tab, play, pins, seen } = await onMap();
  const given = { ...under('room/1', { monster: 6, trap: 6 }), 'turn/1/check': 1 };
  const { id } = await tab.roll(LEVEL, { level: 1, rooms: 1, name: 'The Sink' }, given);
  expect(seen().pins).toEqual([]);
  await play(editPin(pins()[0], { hex: [5, 2] }));
  await play(travelTo([[5, 2]]));
  await tab.accept(/Open the map of The Sink/);
  await play(walkTo(id, 1), given);
  expect(tab.state().prefs.get('stage')).toBe('dungeon');
  await play(wayOut);
  expect([tab.state().prefs.get('stage'), outdoorsOf(tab.world()).hex]).toEqual(['marsh', [5, 2]]);
  expect(seen().pins).toMatchObject([{ name: 'The Sink' }]);
});

test('the players’ map has the hexes in sight and the places known, and no note', async () => {
  const { tab, play, pins, seen } = await onMap();
  for (const hex of [
    [5, 3],
    [9, 8],
  ])
    await play(addPlace(hex));
  const inColumn = (column) => pins().find(({ hex }) => hex[0] === column);
  await play(editPin(inColumn(5), { name: 'Eelmarket' }));
  await play(writePage(inColumn(5).id, 'Secret'));
  await play(editPin(inColumn(9), { name: 'Far Tower' }));
  await play(travelTo([[5, 2]]));
  // Two hexes on the map's top edge, and the six round the lower of them.
  expect(seen().region.hexes).toHaveLength(7);
  expect(JSON.stringify(seen())).toMatch(/Eelmarket/);
  expect(JSON.stringify(seen())).not.toMatch(/Secret|Far Tower/);
  await play(editPin(inColumn(9), { isKnown: true }));
  expect(JSON.stringify(seen())).toMatch(/Far Tower/);
  expect(outdoorsOf(tab.world()).hex).toEqual([5, 2]);
});

test('a stroke is one undo, the ground under the party follows it, and the map goes through a backup', async () => {
  const { tab, play, map } = await onMap();
  const before = map().region.hexes;
  await play(
    redraw('a stroke', (region) =>
      paint(
        region,
        [
          [5, 1],
          [5, 2],
        ],
        { terrain: 'forest', rough: true, lake: true },
      ),
    ),
  );
  expect(outdoorsOf(tab.world()).ground).toEqual({ terrain: 'forest', rough: true });
  const [file] = await tab.backUp();
  await tab.undo();
  expect([map().region.hexes, outdoorsOf(tab.world()).ground]).toEqual([before, { terrain: 'marshland' }]);
  newBrowser();
  const other = await openTab();
  await other.restore(file);
  expect(marshMapOf(other.state()).region.hexes.filter(({ lake }) => lake)).toEqual(
    [1, 2].map((y) => ({ x: 5, y, terrain: 'forest', rough: true, lake: true })),
  );
});

test('a journey by legs is finished after a map is made', async () => {
  const tab = await openTab();
  await tab.play(setRoute([{ terrain: 'agricultural', hexes: 1 }]));
  await tab.play(rollMarshMap({ columns: 8, rows: 8 }));
  await tab.play(travelOn, FAIR);
  expect(tab.summary().Travelled).toBe('6 miles');
});

test.each([
  ['rerolled', (id) => rerollLine(id, ['magic/1'])],
  ['deleted', (id) => deleteEntry(id)],
])('a treasure map’s mark goes when the map is %s, even sessions later', async (_, spoil) => {
  const { tab, play, pins } = await onMap();
  const hoard = await tab.roll(HOARD, { type: 'I' }, MAP);
  await play(followOnMap(hoard.id, tab.held(hoard, 'pile').id));
  for (const name of ['Second', 'Third', 'Fourth']) await play(newSession(name));
  await play(spoil(hoard.id));
  expect(pins()).toEqual([]);
  await tab.undo();
  expect(pins()).toMatchObject([{ kind: 'treasure' }]);
});

test('a rumoured hoard’s pin goes with the hoard', async () => {
  const { tab, play, pins } = await onMap();
  const hoard = await tab.roll(HOARD, { type: 'B' }, coins({ gold: 1000 }));
  await play(tellRumour('Oku'));
  expect(pins()).toHaveLength(1);
  await play(deleteEntry(hoard.id));
  expect(pins()).toEqual([]);
});

async function atLair() {
  const marsh = await onMap();
  const { tab, play } = marsh;
  await play(putPartyIn([2, 6]));
  const given = { creature: 60, [SAAN]: 51, ...under(`${SAAN}/saan`, { number: 12, lair: 100 }) };
  const met = await tab.roll(MARSH_ENCOUNTER, undefined, given);
  await play(rollLair(met.id, tab.held(met, 'band').id, 'B'), coins({ gold: 1000 }));
  return { ...marsh, met };
}

test('a lair outlasts a correction of its number, and goes when other creatures are rolled', async () => {
  const { play, pins, met } = await atLair();
  await play(setTotal(met.id, `${SAAN}/saan/number`, 14));
  expect(pins()).toMatchObject([{ name: 'Saan lair' }]);
  await play(setTotal(met.id, SAAN, 1));
  expect(pins().filter(({ kind }) => kind === 'lair')).toEqual([]);
});

test('hearsay gives neither a head count nor the referee’s name for the place', async () => {
  const { tab, play, pins, seen } = await atLair();
  await play(editPin(pins()[0], { name: 'Where Oku is held' }));
  await play(tellRumour('Oku'), { subject: 1 });
  expect(tab.headlines().at(-1)).toMatch(/some Saan/i);
  expect(seen().pins).toMatchObject([{ hex: [2, 6], name: 'A lair', isHearsay: true }]);
});

test('a map that is saved and opened again does not make a plain place of a secret lair', async () => {
  const { play, pins, map, seen } = await atLair();
  await play(
    layMap({ ...map().region, places: [{ id: '1', hex: [2, 6], kind: 'other', name: 'Saan lair' }] }),
  );
  expect([pins().length, seen().region.places]).toEqual([1, []]);
});

test('a Text Mapper file keeps which places are shown and hidden, in this campaign and in another', async () => {
  const { tab, play, pins, map, seen } = await atLair();
  for (const [hex, name, isKnown] of [
    [[2, 5], 'Hidden Hut', false],
    [[9, 8], 'Far Tower', true],
  ]) {
    await play(addPlace(hex));
    await play(
      editPin(
        pins().find((pin) => !pin.name),
        { name, isKnown },
      ),
    );
  }
  const { region } = readRegion(writeRegion(regionWithPins(tab.state().view, map())));
  const names = (places) => places.map(({ name }) => name).sort();
  await play(layMap(region));
  expect(names(seen().region.places)).toEqual(['Far Tower']);

  newBrowser();
  const other = await onMap(() => region);
  await other.play(putPartyIn([2, 6]));
  expect(names(other.pins())).toEqual(['Far Tower', 'Hidden Hut', 'Saan lair']);
  expect(names(other.seen().region.places)).toEqual(['Far Tower']);
});

/** Making south from 0802, they stray east into the last column. */
async function lostAtTheEdge() {
  const marsh = await onMap();
  await marsh.play(putPartyIn([8, 2]));
  await marsh.play(changeSettings('getting lost', { getsLost: true }));
  await marsh.play(travelTo([[8, 3]]), { 'bearings/lost': 1, 'bearings/side': 1 });
  return marsh;
}

test('a lost party does not walk off the map, but finds its bearings and goes on', async () => {
  const { tab, play } = await lostAtTheEdge();
  await play(travelTo([[9, 4]]), { 'bearings/lost': 6 });
  expect(tab.copy({ players: true })).toContain('The party could go no further');
  await play(travelOn, { 'bearings/lost': 6 });
  expect([outdoorsOf(tab.world()).hex, outdoorsOf(tab.world()).believed]).toEqual([[9, 4], undefined]);
});

test('a camp that a lost party meets is not on the players’ map until they know where they are', async () => {
  const { tab, play, seen } = await lostAtTheEdge();
  const given = { creature: 60, [SAAN]: 51, ...under(`${SAAN}/saan`, { lair: 1, 'lair/size': 1 }) };
  await play(markSeen((await tab.roll(MARSH_ENCOUNTER, undefined, given)).id, true));
  expect(seen().pins).toEqual([]);
  await play(findBearings);
  expect(seen().pins).toMatchObject([{ hex: [9, 3] }]);
});

test('a treasure map never points across the sea from a party on foot', async () => {
  const strait = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((column) => [column, 2]);
  const { tab, play, pins } = await onMap((region) => paint(region, strait, { terrain: 'ocean' }));
  for (let maps = 0; maps < 5; maps++) {
    const hoard = await tab.roll(HOARD, { type: 'I' }, MAP);
    await play(followOnMap(hoard.id, tab.held(hoard, 'pile').id));
  }
  expect(pins().map(({ hex: [, row] }) => row)).toEqual([1, 1, 1, 1, 1]);
});

test('on a map with no city, Home says so, and the party travels once it is put somewhere', async () => {
  const { tab, play } = await onMap((region) => ({ ...region, city: undefined }));
  await play(goHome(false));
  expect(tab.notice()).toMatch(/no city/);
  await play(travelTo([[2, 3]]));
  expect(tab.notice()).toMatch(/not on the map/);
  await play(putPartyIn([2, 2]));
  await play(travelTo([[2, 3]]));
  expect(outdoorsOf(tab.world()).hex).toEqual([2, 3]);
});

test('a party that has hired a guide is never lost', async () => {
  const { tab, play } = await onMap();
  await play(changeSettings('getting lost', { getsLost: true }));
  await play(hire('inn', 'The Eel', { name: 'Tam', people: 'Saan', role: 'Marsh guide', gpAMonth: 8 }));
  await play(travelTo([[5, 2]]), { 'bearings/lost': 1 });
  expect([outdoorsOf(tab.world()).hex, outdoorsOf(tab.world()).believed]).toEqual([[5, 2], undefined]);
});

test('a guide who cannot act does not keep the party from being lost', async () => {
  const { tab, play } = await onMap();
  await play(changeSettings('getting lost', { getsLost: true }));
  await play(hire('inn', 'The Eel', { name: 'Tam', people: 'Saan', role: 'Marsh guide', gpAMonth: 8 }));
  const { view } = tab.state();
  await play(readOrderFor(rosterOf(view).members.slice(-1), 'petrified', view).move);
  await play(travelTo([[5, 2]]), { 'bearings/lost': 1, 'bearings/side': 1 });
  expect(outdoorsOf(tab.world()).believed).toEqual([5, 2]);
});

test('a week’s rations that are bought add seven to the food, once it is counted', async () => {
  const { tab, play } = await onMap();
  const rations = buy('The Eel', { name: 'A week’s iron rations', gp: 15 }, true);
  await play(rations);
  expect(tab.world().marsh.food).toBeUndefined();
  await play(setFood(2));
  await play(rations);
  expect(tab.world().marsh.food).toBe(9);
});

test('a new dungeon may take the hex that a pin was moved from, and not the one it was moved to', async () => {
  const { tab, play, pins } = await onMap();
  const dig = (name) => tab.roll(LEVEL, { level: 1, rooms: 1, name });
  const hexOf = (name) => pins().find((pin) => pin.name === name).hex;
  await play(putPartyIn([5, 4]));
  await dig('The Sink');
  await play(editPin(pins()[0], { hex: [5, 5] }));
  await dig('The Well');
  expect(hexOf('The Well')).toEqual([5, 4]);
  await play(putPartyIn([5, 5]));
  await dig('The Pit');
  expect(hexOf('The Pit')).not.toEqual([5, 5]);
});
