import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPages } from '../../src/game/binder';
import { printoutOf } from '../../src/features/print/printout';
import { pinState } from '../../src/game/campaign/gazetteer';
import { newSession } from '../../src/game/campaign/sessions';
import { whereabouts } from '../../src/game/dungeon/whereabouts';
import { heldIn } from '../../src/game/core/rolled-entities';
import { roll } from '../../src/game/core/rolls';
import { sessionsOf } from '../../src/game/core/sessions';
import { levelOf } from '../../src/game/dungeon/level';
import { marksOf } from '../../src/game/dungeon/room-marks';
import { takeWhatWeCan } from '../../src/game/ledger/carrying';
import { ledgerOf } from '../../src/game/ledger/ledger';
import { stashCoins } from '../../src/game/ledger/lots';
import { addNote } from '../../src/game/log/notes';
import { addMember } from '../../src/game/party/members';
import { seenLevel } from '../../src/game/players/level-map';
import { seenMarsh } from '../../src/game/players/marsh-map';
import { playersWindowView } from '../../src/game/players/window';
import { marshMapOf } from '../../src/game/region/map';
import { pinsOf } from '../../src/game/region/pins';
import { fetchPile, markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { followMap } from '../../src/game/treasure/maps';
import { WEATHER } from '../../src/game/weather/moves';
import { coins, MAP } from '../support/givens';
import { InMemoryGame } from '../support/in-memory-game';
import { looseEnds, stillToBeFound } from '../support/loose-ends';
import { upTo } from '../support/rolls';
import { newBrowser, openTab } from '../support/tab';
import { lawOf, playSessions, sessions } from './evenings';
import { payTyped } from '../support/paying';
import { restore } from '../support/restore';

/** All that the screen shows of a campaign apart from its log, as plain data. */
function viewsOf(view) {
  const map = marshMapOf(view);
  const sites = [...view.world.dungeon.levels.keys()];
  return {
    looseEnds: looseEnds(view),
    stillToBeFound: stillToBeFound(view),
    ledger: ledgerOf(view.world),
    places: findPages(view, '').map(({ name, text, remembered }) => [name, text, remembered?.about]),
    whereabouts: whereabouts(view),
    levels: sites.map((site) => [marksOf(view, levelOf(view, site)), seenLevel(view, site)]),
    marsh: map && [seenMarsh(view, map), pinsOf(view, map).map((pin) => [pin, pinState(view.world, pin)])],
    window: playersWindowView(view),
  };
}

async function printsOf(tab) {
  const prints = [];
  for (const { id } of sessionsOf(
    tab.state().records.list('sessions'),
    tab.state().campaign.id,
  ).toReversed()) {
    await tab.store.viewSession(id);
    for (const players of [false, true]) {
      const { maps, trail } = printoutOf(tab.state(), { players });
      prints.push([tab.copy({ players }), maps, trail]);
    }
  }
  return prints;
}

test('in a campaign of eight sessions or more, every view is the same after a reload as with all history in memory', () =>
  lawOf(8, fc.asyncProperty)(sessions(8), async (seed, evenings) => {
    const top = new InMemoryGame(`${seed}`);
    playSessions(top, evenings);
    newBrowser();
    const whole = await openTab();
    await whole.play(restore(top.backup()));
    const reloaded = await openTab();
    const isWhole = (tab) => !tab.store.peekHistory((records) => records.history(top.campaign)).missing;
    expect([isWhole(whole), isWhole(reloaded)]).toEqual([true, false]);
    expect(viewsOf(reloaded.state().view)).toEqual(viewsOf(top.view));
    expect(await printsOf(reloaded)).toEqual(await printsOf(whole));
  }));

async function aged(tab) {
  for (const name of ['Second', 'Third', 'Fourth']) {
    await tab.play(newSession(name));
    await tab.play(addNote(name));
  }
  await openTab();
  return openTab();
}

test('what was left behind, and a hoard that was never found, stay open until they are settled', async () => {
  const first = await openTab();
  await first.play(addMember());
  const hoard = await first.roll(HOARD, { type: 'B' }, coins({ copper: 8000 }));
  await first.play(takeWhatWeCan(hoard.id, '', 12));
  const unfound = await first.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }));
  const tab = await aged(first);
  expect(looseEnds(tab.state())).toMatchObject([{ label: 'Left', at: { id: hoard.id } }]);
  expect(stillToBeFound(tab.state())).toMatchObject([{ id: unfound.id, summary: '2,000 gp' }]);
  await tab.play(fetchPile(hoard.id, heldIn(hoard, 'pile')[0].id));
  await tab.play(markFound(unfound.id));
  expect([looseEnds(tab.state()), stillToBeFound(tab.state())]).toEqual([[], []]);
});

test('an old map’s loose end opens the hoard from which it can be followed', async () => {
  const first = await openTab();
  const hoard = await first.roll(HOARD, { type: 'I' }, MAP);
  await first.play(markFound(hoard.id));
  const tab = await aged(first);
  expect(looseEnds(tab.state())).toMatchObject([{ label: 'Map', at: { id: hoard.id } }]);
  await tab.play(followMap(hoard.id, heldIn(hoard, 'pile')[0].id));
  expect([looseEnds(tab.state()), tab.headlines().at(-1)]).toEqual([
    [],
    expect.stringContaining('17,000 gp'),
  ]);
});

test('no loose end is dropped because newer ones have come', async () => {
  const tab = await openTab();
  await tab.play(payTyped('+100 gp'));
  for (const well of upTo(20)) await tab.play(stashCoins(`well ${well}`, 1));
  expect(looseEnds(tab.state())).toHaveLength(20);
});

test('a roll does not wait for history that is being read', async () => {
  const tab = await aged(await openTab());
  const reading = tab.store.loadHistory((records, { campaign }) => records.history(campaign.id));
  const rolling = tab.play(roll(WEATHER, {}));
  expect(tab.rows().at(-1).move).toBe('rollWeather');
  await Promise.all([reading, rolling]);
});
