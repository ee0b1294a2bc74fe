import { describe, expect, test } from 'vitest';
import { newSession } from '../../src/game/campaign/sessions';
import { BUILDING } from '../../src/game/city/buildings';
import { CITY_ENCOUNTER } from '../../src/game/city/wards';
import { allLines } from '../../src/game/core/display';
import { showToPlayers } from '../../src/game/core/marks';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { heldIn } from '../../src/game/core/rolled-entities';
import { roll } from '../../src/game/core/rolls';
import { canAct } from '../../src/game/creatures/conditions';
import { listen } from '../../src/game/dungeon/doings';
import { openDoor } from '../../src/game/dungeon/keys';
import { marksOf } from '../../src/game/dungeon/room-marks';
import { beginFight, fleeFrom } from '../../src/game/fight/begin';
import { readOrder } from '../../src/game/fight/orders/read-order';
import { fightStatusOf } from '../../src/game/fight/status';
import { putPartyIn } from '../../src/game/marsh/journeys';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import { march } from '../../src/game/marsh/marching';
import { wound } from '../../src/game/party/wounds';
import { talkTo } from '../../src/game/people/remember';
import { seenLevel } from '../../src/game/players/level-map';
import { playersView } from '../../src/game/players/log';
import { playersWindowView } from '../../src/game/players/window';
import { delving } from '../support/delving';
import { meetingIn, orcRoom } from '../support/givens';
import { looseEnds } from '../support/loose-ends';
import { onMap } from '../support/on-map';
import { openTab } from '../support/tab';

describe.each([
  ['the city', CITY_ENCOUNTER, { ward: 1 }],
  ['the marsh', MARSH_ENCOUNTER, undefined],
])('an encounter from the Encounter button of %s', (_, definition, request) => {
  test.each([
    ['fought', ({ id }) => beginFight(id)],
    ['talked to', (entry) => talkTo({ id: heldIn(entry, 'person')[0].id, entry: entry.id })],
    ['fled', ({ id }) => fleeFrom(id)],
    ['shown', ({ id }) => showToPlayers(id)],
  ])('is known to the players once it is %s, and no longer when that is undone', async (__, moveOn) => {
    const tab = await openTab();
    let entry;
    do entry = await tab.roll(definition, request);
    while (heldIn(entry, 'person').length === 0);
    const isKnown = () =>
      playersView(tab.state().view, tab.state().entries).rows.some(({ id }) => id === entry.id);
    expect([isKnown(), tab.summary({ players: true })]).toEqual([false, {}]);
    await tab.play(moveOn(entry));
    expect(isKnown()).toBe(true);
    await tab.undo();
    expect(isKnown()).toBe(false);
  });
});

test('an encounter from a check is known at once', async () => {
  const tab = await openTab();
  await tab.play(march('period'), meetingIn(2));
  expect(tab.summary({ players: true }).Encounters).toBe('1');
});

test.each([
  ['Fight', beginFight],
  ['Open the door', openDoor],
])('%s on a room that the party has not entered leaves the players’ map as it is', async (_, moveOn) => {
  const { tab, site, go, play } = await delving(orcRoom(5));
  await go(2);
  const before = seenLevel(tab.state(), site);
  await play(moveOn(site, tab.held({ id: site }, 'band').id));
  expect([tab.world().creatures.met.size, seenLevel(tab.state(), site)]).toEqual([1, before]);
});

test('a room’s monster is counted as it is now: on its line, on the map, at the door and in the window', async () => {
  const { tab, site, go, play, level, last } = await delving();
  await go(3);
  const band = tab.held({ id: site }, 'band').id;
  for (const index of [0, 1]) await play(wound({ entry: site, band, index }, 4));
  expect(allLines(tab.words({ id: site }).lines).map(({ text }) => text)).toContain('1 orc left of 3');
  expect(marksOf(tab.state(), level())[2].label).toContain('1 orc,');
  expect(playersWindowView(tab.state()).facing.lines).toEqual(['1 orc']);
  await go(2);
  await play(listen, { try: 1 });
  expect(last().headline).toBe('Heard: 1 orc to the east, in room 3');
});

test('guarded treasure is left behind once the party walks away from it, and new treasure there is only unfound', async () => {
  const { tab, site, go, play, level, slayOrcs } = await delving();
  const mark = () => marksOf(tab.state(), level())[2].treasure;
  await go(3);
  await slayOrcs();
  expect(mark()).toBe(true);
  await go(2);
  expect([mark(), looseEnds(tab.state())]).toMatchObject([
    'left',
    [{ label: 'Left', text: '40 gp, at The Sink, level 1, room 3' }],
  ]);
  await play(rerollLine(site, ['room/3']));
  for (const [path, total] of Object.entries({ monster: 6, treasure: 1 }))
    await play(setTotal(site, `room/3/${path}`, total));
  expect(mark()).toBe(true);
});

test('an encounter that was prepared in one session and fought in the next is in the next one’s players’ copy', async () => {
  const tab = await openTab();
  const prepared = await tab.roll(MARSH_ENCOUNTER, undefined);
  await tab.play(newSession('Second'));
  await tab.play(beginFight(prepared.id));
  const rows = () => playersView(tab.state().view, tab.state().entries).rows.map(({ headline }) => headline);
  expect([rows()[0], tab.summary({ players: true }).Encounters]).toEqual([
    prepared.display.players.headline,
    '1',
  ]);
  await tab.store.viewSession(prepared.session);
  expect(rows()).toEqual([]);
});

test('a building that was prepared in one session and shown in the next is in the next one’s copy, and is no encounter', async () => {
  const { tab, play } = await onMap();
  await play(putPartyIn([5, 5]));
  await play(roll(BUILDING, { ward: 1 }));
  const prepared = tab.rows().at(-1);
  await play(newSession('Second'));
  await play(showToPlayers(prepared.id));
  const places = () => playersView(tab.state().view, tab.state().entries).rows.map(({ place }) => place);
  expect([places(), tab.summary({ players: true }).Encounters]).toEqual([
    [expect.stringMatching(/^Ward 1/)],
    undefined,
  ]);
  await tab.store.viewSession(prepared.session);
  expect(places()).toEqual(['Weather']);
});

test('a room is entered, and fought in, with the same count of survivors', async () => {
  const { tab, site, go, play, last } = await delving();
  const band = tab.held({ id: site }, 'band').id;
  await play(wound({ entry: site, band, index: 0 }, 4));
  await go(3);
  expect([last().headline, last().players.headline]).toEqual(
    Array(2).fill(expect.stringMatching(/^2 orcs in/)),
  );
  await play(beginFight(site, band));
  for (const order of ['1 fled', 'end']) await play(readOrder(order, fightStatusOf(tab.state())).move);
  expect(playersWindowView(tab.state()).facing.lines).toEqual(['2 orcs']);
  await play(beginFight(site, band));
  expect(fightStatusOf(tab.state()).foes.filter(canAct)).toHaveLength(2);
});
