import { expect, test } from 'vitest';
import { wardSheet } from '../../src/features/city/ward-sheet';
import { addPage, pageNamed, putAt } from '../../src/game/binder';
import { wardPageId } from '../../src/game/city';
import { factsIn, heldIn } from '../../src/game/core';
import { allLevels, findingsIn, layKey, LEVEL, placeDungeon } from '../../src/game/dungeon';
import { putPartyIn, travelTo } from '../../src/game/marsh/journeys';
import { chronicleOf, draftRecap, playersView } from '../../src/game/players';
import { playersWindowView } from '../../src/game/players/window';
import { editPin, rollMarshMap } from '../../src/game/region';
import { tellNow, tellRumour } from '../../src/game/rumours';
import { markFound } from '../../src/game/treasure/finds';
import { readKey } from '../../src/import';
import { InMemoryGame } from '../support/in-memory-game';
import { onMap } from '../support/on-map';
import { writePage } from '../support/write-page';
import { BINDING, LEARNT, pasteKey, prepare } from './binder-evenings';
import { ANYTHING, evening, lawOf, playOut } from './evenings';

/** The binder's deeds come up four times as often as in other evenings. */
const DEEDS = Object.assign(
  {},
  ANYTHING,
  ...[1, 2, 3].flatMap((copy) =>
    Object.entries(BINDING).map(([name, deed]) => ({ [`${name} ${copy}`]: deed })),
  ),
);

/** Lists the names that the party may have learnt by now, from what was played. */
function namesLearnt({ history, memory, world }) {
  const [person, place] = [LEARNT.person, LEARNT.place].map((called) =>
    memory.list('things').find(({ is, name }) => is === 'page' && name.startsWith(called)),
  );
  const hasFact = (kind, test) =>
    history.some((entry) => factsIn(entry, kind).some((fact) => test(fact, entry)));
  const isTaken = history.some(
    ({ move, display }) => move === 'rollPrisoners' && JSON.stringify(display).includes(LEARNT.person),
  );
  const hasComeThere =
    hasFact('at', ({ hex }) => `${hex}` === '3,3') ||
    hasFact('below', ({ below }) => world.dungeon.levels.get(below?.site)?.dungeon === place.dungeon);
  return [
    (isTaken || hasFact('spoke', (fact, { move }) => move === 'talk' && fact.person === person.id)) &&
      LEARNT.person,
    // A dungeon whose page is deleted is like any that was rolled.
    (hasComeThere || (place.deleted && place.dungeon)) && LEARNT.place,
    hasFact('identified', () => true) && LEARNT.item,
  ];
}

test('the players get nothing of the binder but quoted text and the names that they have learnt', () =>
  lawOf(25)(evening(DEEDS, 60), (seed, run) => {
    const top = new InMemoryGame(`${seed}`);
    top.play(rollMarshMap({ columns: 6, rows: 5 }));
    prepare(top);
    if (seed % 2) top.play(pasteKey(top, seed >> 1));
    const secrets = new Set(['Secret note', 'SECRET NOTE', ...Object.values(LEARNT)]);
    const expectNoSecret = (shown) =>
      expect(JSON.stringify(shown).match(`.{0,80}(?:${[...secrets].join('|')})`)?.[0]).toBeUndefined();
    playOut(top, run, DEEDS, () => {
      for (const name of namesLearnt(top)) secrets.delete(name);
      expectNoSecret(playersWindowView(top.view));
    });
    const { view, history, rows } = top;
    const seen = playersView(view, history);
    expectNoSecret([
      seen,
      chronicleOf(view, history, seen),
      draftRecap(view, history),
      wardSheet(1)(view, true),
    ]);
    for (const entry of rows) expectNoSecret(playersWindowView(view, { entry }));
  }));

async function withHideout(hex = '0503') {
  const marsh = await onMap();
  const { tab, play } = marsh;
  const write = async (name, text) => {
    await play((context) => void addPage(context, name, text));
    return pageNamed(tab.state().view, name).id;
  };
  const id = await write('Cult Hideout', `---\nkind: place\nat: "${hex}"\n---\n`);
  function paste() {
    const key = readKey('1. Door. Two orcs wait.\n2. Cellar.');
    const accepted = findingsIn(tab.state().view, key.rooms);
    return play(layKey({ ...key, accepted, page: id, name: '', depth: 1 }, { on: 'none' }));
  }
  const tell = async (words) => play(tellNow(await write(`Tale ${words.length}`, `Rumour: ${words}`)));
  return { ...marsh, id, paste, tell, names: () => marsh.seen().pins.map(({ name }) => name) };
}

test.each([false, true])(
  'a place (with a key: %s) stays off the players’ map when they pass through, until a journey ends there',
  async (hasKey) => {
    const { tab, play, paste, names } = await withHideout('0502');
    if (hasKey) await paste();
    await play(travelTo([[5, 3]]));
    expect([tab.world().party.location.hex, names()]).toEqual([[5, 3], []]);
    await play(travelTo([[5, 2]]));
    expect(names()).toEqual(['Cult Hideout']);
    await tab.undo();
    expect(names()).toEqual([]);
  },
);

test('a place that is put in a hex where the party has been stays off the players’ map', async () => {
  const { play, id, names } = await withHideout();
  await play(putAt(id, '0501'));
  expect(names()).toEqual([]);
});

test.each([true, false])(
  'a place that is shown (%s) stays so when it gets a key and is come to',
  async (isKnown) => {
    const { play, paste, pins, names } = await withHideout();
    await play(editPin(pins()[0], { isKnown }));
    await paste();
    expect(names()).toEqual(isKnown ? ['Cult Hideout'] : []);
    await play(putPartyIn([5, 3]));
    expect(names()).toEqual(isKnown ? ['Cult Hideout'] : []);
  },
);

test('a rumoured place has its name on the players’ map only once a rumour has said it', async () => {
  const { tab, play, paste, tell, seen, names } = await withHideout();
  await paste();
  await play(
    placeDungeon((await tab.roll(LEVEL, { level: 1, rooms: 3, name: 'The False Tomb' })).id, [2, 2]),
  );
  await tell('Gold lies in [[The False Tomb|a barrow]], past [[Cult Hideout|a hut]].');
  expect(
    seen()
      .pins.map(({ kind, name }) => `${kind}: ${name}`)
      .sort(),
  ).toEqual(['dungeon: A dungeon', 'other: A place']);
  await tell('Beware [[the false tomb]] and the [[Cult Hideout]].');
  expect(names().sort()).toEqual(['Cult Hideout', 'The False Tomb']);
});

test('a rolled rumour says where a place of the referee’s is, and not what it is called', async () => {
  const { tab, play, paste, names } = await withHideout();
  await paste();
  await play(tellRumour('Oku'));
  expect(tab.headlines().at(-1)).toContain('12 miles south of Bhakashal');
  expect(names()).toEqual(['A place']);
});

test('a ward’s page and its written places are in the referee’s directory, and not in the players’', async () => {
  const { tab, play, id } = await withHideout();
  await play(putAt(id, 'Ward 1'));
  await play(writePage(wardPageId(tab.state().view, 1), 'The watch is bought.'));
  const sheet = (forPlayers) => JSON.stringify(wardSheet(1)(tab.state().view, forPlayers));
  expect(sheet(false)).toMatch(/The watch is bought.*Cult Hideout/);
  expect(sheet(true)).not.toMatch(/watch is bought|Hideout/);
});

test('the recap names a written item by the first sentence of its quoted text', () => {
  const top = new InMemoryGame('bell');
  prepare(top);
  top.play(pasteKey(top, 0));
  const [{ site, entry }] = allLevels(top.view);
  top.play(markFound(site, heldIn(entry, 'pile').find(({ goods }) => goods.page).hoard));
  expect(draftRecap(top.view, top.history)).toMatch(/came away with a green handbell from the coast\.$/);
});
