import { expect, test } from 'vitest';
import { creaturesAskedFor, encounterCreature, fightCreature } from '../../src/game/bestiary';
import { addPage, deletePage, pageNamed, putPage, renamePage, setFields } from '../../src/game/binder';
import { CITY_ENCOUNTER, SPENDING } from '../../src/game/city';
import { allLines, rerollLine } from '../../src/game/core';
import { correctFigures, statsNow } from '../../src/game/creatures';
import { nextTurn } from '../../src/game/dungeon';
import { additionsOf, addToEncounters, removeFromEncounters } from '../../src/game/encounter';
import { beginFight, fightStatusOf, rulesOfStep } from '../../src/game/fight';
import { MARSH_ENCOUNTER, marchBy, putPartyIn } from '../../src/game/marsh';
import { rollOnTable } from '../../src/game/tables';
import { allLairs, lairMeant } from '../../src/game/treasure';
import { chooseLair } from '../../src/game/treasure/lairs';
import { BARE, delving } from '../support/delving';
import { BRANN, fightTab } from '../support/fighting';
import { library } from '../support/library';
import { onMap } from '../support/on-map';
import { openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const BLOCK = "AC 5, HD 2 (9hp), Att 1 × bite (1d8 + paralysing touch), MV 90' (30'), ML 8, NA 2d4, TT C";
const BODY = `> Grey and slick, with no neck.\n\nSecretly they serve the miller.\n\n${BLOCK}`;

async function write(tab, fields = '', body = BODY, name = 'Eel-man') {
  await tab.play((context) => addPage(context, name, `---\nkind: creature\n${fields}\n---\n${body}`));
  return pageNamed(tab.state().view, name).id;
}

const last = (tab) => tab.rows().at(-1);
const pageMet = (tab) => tab.held(last(tab), 'band')?.page;
const inputsOf = (tab) => tab.state().records.get('rolls', last(tab).id).inputs;
const sightings = (tab, id) =>
  tab
    .world()
    .bestiary.sightings.get(id)
    ?.map(({ place, count }) => [place, count]);

test('Fight brings the typed number with the page’s figures, and one Undo takes it all back', async () => {
  const tab = await fightTab();
  await tab.enlist(BRANN);
  const id = await write(tab);
  await tab.play(fightCreature(id, '3'));
  expect([tab.foes(), tab.scene().foes[0].many, sightings(tab, id)]).toEqual([
    [9, 9, 9],
    'eel-men',
    [['Marshland', 3]],
  ]);
  // Two hit dice are worth 20, and a power adds 5 (S47).
  expect(tab.scene().fight.sides[0].experience).toBe(25);
  await tab.undo();
  expect([tab.world().fight.current, tab.rows(), sightings(tab, id)]).toEqual([undefined, [], undefined]);
  await tab.play(fightCreature(id), { 'foes/number': 7 });
  expect(tab.foes()).toHaveLength(7);
  await tab.play(fightCreature(id, 'lots'));
  expect([tab.foes().length, tab.notice()]).toEqual([7, expect.stringMatching(/^Give a number/)]);
});

test('an order finds a page before a table, and a hit brings up its power', async () => {
  const tab = await fightTab();
  await tab.enlist(BRANN);
  await write(tab);
  await write(tab, '', 'AC 2, HD 9, Att 1d12', 'Gnoll');
  await tab.play(beginFight());
  expect(['2 eel-men', 'eel man', '2 gnolls'].map(tab.says)).toEqual([
    'Add 2 eel-men (its page).',
    'Add 1 eel-man (its page).',
    'Add 2 gnolls (its page).',
  ]);
  await tab.order('1 eel-man');
  expect(await tab.order('a', { '1-1/hit': 20, '1-1/damage': 1 })).toMatch(/paralysis, save against wands/);
  expect(rulesOfStep(tab.lastStep().display)).toEqual([expect.stringMatching(/^Paralysing touch: .*wands/)]);
});

test('a fight follows the page’s block, takes no correction beside it, and outlives the page', async () => {
  const tab = await fightTab();
  const id = await write(tab);
  await tab.play(fightCreature(id, '1'));
  const band = () => tab.scene().foes[0].side.band;
  await tab.play(writePage(id, 'AC 1, HD 7, Att 2d10'));
  await tab.play(correctFigures('named/eel-man', 'eel-man', { ac: 9 }));
  expect([band().hd, tab.scene().statsOf(band()), tab.foes()]).toMatchObject([
    7,
    { ac: 1, attacks: ['2d10'], moveEstimated: true, moraleEstimated: true },
    [9],
  ]);
  expect(tab.copy()).toContain('AC 5 · HD 2');
  await tab.play(deletePage(id));
  expect([band().hd, statsNow(tab.state().view, band()).ac]).toEqual([2, 5]);
});

test.each([
  ['AC 5, HD 2, Att 1d6', 20],
  ['AC 5, HD 2*, Att 1d6', 25],
  ['**AC** 5, **HD** 2\\*, **Att** 1d6', 25],
  ['**AC 5**, **HD 2**, Att 1d6', 20],
  ['AC 5, HD 2, Att 1d6, Special: stealth', 20],
])('“%s” is worth %i, as a star or a power adds to experience', async (block, experience) => {
  const tab = await fightTab();
  await tab.play(fightCreature(await write(tab, '', block)));
  expect(tab.scene().fight.sides[0].experience).toBe(experience);
});

test('a page with no block fights as a commoner, marked as an estimate', async () => {
  const tab = await openTab();
  await tab.play(fightCreature(await write(tab, '', '')));
  const { foes, statsOf } = fightStatusOf(tab.state());
  expect([foes.length, statsOf(foes[0].side.band)]).toMatchObject([1, { ac: 9, estimated: true }]);
});

test('Encounter happens where the party is, and the players get only the quoted text', async () => {
  const { tab, go, minutes } = await delving(BARE);
  const id = await write(tab, 'talks: yes');
  await tab.play(encounterCreature(id, '2'));
  await tab.roll(SPENDING, { ward: 3, hours: 1 }, { 'hour/1/check': 4 });
  await tab.play(encounterCreature(id, '3'));
  await go(1);
  const before = minutes();
  await tab.play(encounterCreature(id, '4'));
  expect([sightings(tab, id), minutes()]).toEqual([
    [
      ['Marshland', 2],
      ['Ward 3', 3],
      ['The Sink, level 1, room 1', 4],
    ],
    before,
  ]);
  const { lines } = tab.words(last(tab));
  expect(lines.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Doing', 'Reaction', 'Distance', 'Power']),
  );
  expect(allLines(lines).find(({ aloud }) => aloud).player).toMatch(/Grey and slick, with no neck\.$/);
  expect(tab.held(last(tab), 'person')).toBeDefined();
  expect(JSON.stringify([last(tab), inputsOf(tab)])).not.toContain('miller');
});

test('a roll takes only the creatures that bear on it, and a reroll keeps them', async () => {
  const tab = await openTab();
  const id = await write(tab, 'encounters:\n  - Marshland, 6 in 6\n  - Ward 2: 100%');
  await tab.roll(CITY_ENCOUNTER, { ward: 1 });
  expect(inputsOf(tab)).not.toHaveProperty('added');
  await tab.play(rollOnTable({ table: 'terrain-forest' }));
  expect(inputsOf(tab)).not.toHaveProperty('added');
  await tab.roll(SPENDING, { ward: 2, hours: 1 }, { 'hour/1/check': 1 });
  expect(pageMet(tab)).toBe(id);
  await tab.play(rollOnTable({ table: 'terrain-marshland' }));
  expect(pageMet(tab)).toBe(id);
  const entry = await tab.roll(MARSH_ENCOUNTER, undefined);
  await tab.play(setFields(id, { kind: 'note' }));
  await tab.play(rerollLine(entry.id, ['creature']));
  expect([pageMet(tab), tab.notice()]).toEqual([id, undefined]);
  await tab.roll(MARSH_ENCOUNTER, undefined);
  expect(inputsOf(tab)).not.toHaveProperty('added');
});

test('near its lair, it is the hex of the encounter that counts, and not where the day began', async () => {
  const { tab, play } = await onMap();
  const id = await write(tab, 'at: "0506"\nencounters: within 1 hex, 1 in 1');
  const metOnTheWay = async (period) => {
    await play(putPartyIn([5, 4]));
    await play(marchBy([[5, 5]], false, 'day'), {
      [`period/${period}/check`]: 1,
      [`period/${period}/hour`]: 3,
    });
    const met = [last(tab).facts.find(({ is }) => is === 'here').hex, pageMet(tab)];
    await tab.undo();
    return met;
  };
  expect(await metOnTheWay(2)).toEqual([[5, 5], id]);
  await tab.roll(MARSH_ENCOUNTER, undefined);
  expect(inputsOf(tab)).not.toHaveProperty('added');
  await tab.play(setFields(id, { at: '0503' }));
  expect(await metOnTheWay(2)).toEqual([[5, 5], undefined]);
  await tab.roll(MARSH_ENCOUNTER, undefined);
  expect(pageMet(tab)).toBe(id);
});

test('a creature that is added to one dungeon wanders only there, whatever the dungeon is called later', async () => {
  const { tab, site, go, play } = await delving(BARE);
  const id = await write(tab);
  await tab.play((context) =>
    putPage(context, { ...addPage(context, 'The Weir', '').record, dungeon: site }),
  );
  await tab.play(addToEncounters(id, '[[The Weir]]', [6, 6]));
  await play(nextTurn(1), { check: 6 });
  expect(inputsOf(tab)).not.toHaveProperty('added');
  await tab.play(renamePage(pageNamed(tab.state().view, 'The Weir').id, 'The Sump'));
  await go(1);
  await play(nextTurn(1), { 'turn/1/check': 6 });
  expect(pageMet(tab)).toBe(id);
});

test('the front matter is read as people write it, and what cannot be read is kept', async () => {
  const tab = await openTab();
  const items = [
    'forest 1-in-8',
    'Table D: monsters (10%)',
    'ward 2 at 1/6',
    'any dungeon, 2 in 6',
    'Ocean, 7 in 6',
    'The moon, 1 in 6',
  ];
  const id = await write(tab, `encounters:\n${items.map((item) => `  - ${item}`).join('\n')}`);
  const read = () => additionsOf(library, pageNamed(tab.state().view, 'Eel-man'));
  expect(read().map(({ to, odds }) => [to?.is === 'table' ? to.table.id : to, odds])).toEqual([
    ['terrain-forest', [1, 8]],
    ['marsh-monsters', [10, 100]],
    [{ is: 'ward', ward: 2 }, [1, 6]],
    [{ is: 'dungeon' }, [2, 6]],
    ['ocean', undefined],
    [undefined, [1, 6]],
  ]);
  await tab.play(addToEncounters(id, 'forest', [1, 4]));
  await tab.play(removeFromEncounters(id, read()[2]));
  expect(read().map(({ text }) => text)).toEqual(['forest, 1 in 4', items[1], ...items.slice(3)]);
});

test('the lair’s type comes from the block or the page, and choosing another writes it there', async () => {
  const tab = await openTab();
  const id = await write(tab);
  await write(tab, 'treasure: type a', '', 'Fen cat');
  await write(tab, 'treasure: Z', '', 'Silt hound');
  const typeOf = (typed) => lairMeant(allLairs(tab.state().view, new Map()), typed)?.type;
  expect(['eel-men', 'fen cat', 'silt hound'].map(typeOf)).toEqual(['C', 'A-land', undefined]);
  await tab.play(encounterCreature(id));
  await tab.play(chooseLair(last(tab).id, tab.held(last(tab), 'band').id, 'Eel-man', 'F'));
  expect(typeOf('eel-man')).toBe('F');
});

test('the finder reads a name in either number, after any count', async () => {
  const tab = await openTab();
  await write(tab);
  const asked = (query) => {
    const { pages, count } = creaturesAskedFor(tab.state().view, query);
    return [pages.length, count];
  };
  expect(['eel-man', '3 eel-men', 'fight 2d4 eel', 'miller', '3', ''].map(asked)).toEqual([
    [1, undefined],
    [1, '3'],
    [1, '2d4'],
    [0, undefined],
    [0, '3'],
    [0, undefined],
  ]);
});
