import { expect, test } from 'vitest';
import { blankRegion } from '../../src/engine/region/edit';
import { addPage, pageNamed, setFields } from '../../src/game/binder';
import { BUILDING } from '../../src/game/city/buildings';
import { buildingsOf, signOf } from '../../src/game/city/directory';
import { setTotal } from '../../src/game/core/revise';
import { seenMarsh } from '../../src/game/players/marsh-map';
import { marshMapOf } from '../../src/game/region/map';
import { layMap } from '../../src/game/region/mapping';
import { tellingsOn, tellNow, tellRumour } from '../../src/game/rumours';
import { HOARD } from '../../src/game/treasure/hoards';
import { coins } from '../support/givens';
import { looseEnds } from '../support/loose-ends';
import { openTab } from '../support/tab';
import { writePage } from '../support/write-page';

async function withPages(pages) {
  const tab = await openTab();
  const write = (name, text) => tab.play((context) => void addPage(context, name, text));
  for (const [name, text] of Object.entries(pages)) await write(name, text);
  const page = (name) => pageNamed(tab.state().view, name);
  return {
    ...tab,
    write,
    page,
    tellers: (name) =>
      tellingsOn(tab.world(), page(name)).map(({ told }) => told.map(({ teller }) => teller)),
    async hear(teller = 'Oku', id?, given?) {
      const before = tab.rows().length;
      await tab.play(tellRumour(teller, id), given);
      return tab.headlines()[before];
    },
  };
}

const file = (fields, body = '') => `---\n${fields}\n---\n${body}`;

test('a written rumour is told once and before any rolled one, and Undo makes it untold', async () => {
  const tab = await withPages({ Hob: 'Rumour: The well is salt.' });
  await tab.roll(HOARD, { type: 'B' }, coins({ gold: 1000 }));
  expect(await tab.hear()).toBe('The well is salt.');
  expect(tab.tellers('Hob')).toEqual([['Oku']]);
  expect(looseEnds(tab.state().view)).toMatchObject([{ label: 'Rumour', text: 'The well is salt.' }]);
  expect(await tab.hear()).toMatch(/a hoard of gold/i);
  await tab.undo();
  await tab.undo();
  expect(tab.tellers('Hob')).toEqual([[]]);
});

test.each([
  ['> The [[Old Well|well]] is *salt*.\n\nThe miller salted it.', 'The well is salt.'],
  ['The miller salted it.\nRumor: The well is salt.', 'The well is salt.'],
  ['The miller salted it.', 'Bitter water'],
])('a rumour’s page %j gives the players only its words', async (body, words) => {
  const tab = await withPages({ 'Bitter water': file('kind: rumour\ntruth: false', body) });
  expect(await tab.hear()).toBe(words);
  expect(tab.copy()).toContain('It is false');
  const theirs = tab.copy({ players: true });
  expect(theirs).toContain(words);
  expect(theirs.replaceAll(words, '')).not.toMatch(/false|miller|Bitter|Old Well/);
});

test('nobody tells a rumour from their own page', async () => {
  const tab = await withPages({ Hob: file('kind: person', 'Rumour: Hob waters his ale.') });
  expect(await tab.hear('Hob', tab.page('Hob').id)).toBeUndefined();
  expect(await tab.hear('Oku')).toBe('Hob waters his ale.');
});

test('a rumour with a place is told only there, unless the referee tells it now', async () => {
  const tab = await withPages({});
  await tab.roll(BUILDING, { ward: 1 });
  const [shop] = buildingsOf(tab.state().view);
  await tab.write('Far off', file('kind: rumour\nat: Ward 2'));
  await tab.write('Lost', file('kind: rumour\nat: "[[No such page]]"'));
  await tab.write('Indoors', file(`kind: rumour\nat: "[[${signOf(shop)}]]"`));
  expect(['Far off', 'Lost', 'Indoors']).not.toContain(await tab.hear());
  expect(await tab.hear('The keeper', shop.keeper ?? shop.id)).toBe('Indoors');
  await tab.play(setFields(tab.page('Lost').id, { at: 'Ward 1' }));
  expect(await tab.hear('The keeper', shop.keeper ?? shop.id)).toBe('Lost');
  await tab.play(tellNow(tab.page('Far off').id));
  expect(tab.headlines().at(-1)).toBe('Far off');
});

test('a told line stays told when it is reworded or moved, and no other line takes its place', async () => {
  const [mill, well] = ['Rumour: The old mill is haunted.', 'Rumour: The old well is haunted.'];
  const tab = await withPages({ Fen: `${mill}\n${well}` });
  await tab.hear('Oku', undefined, { rumour: 1 });
  const after = async (body) => (await tab.play(writePage(tab.page('Fen').id, body)), tab.tellers('Fen'));
  expect(await after(`${well}\nRumour: The old [[Mill]] is haunted by night!`)).toEqual([[], ['Oku']]);
  expect(await after(well)).toEqual([[]]);
  expect(await after('Rumour: Eels have been seen ashore.')).toEqual([[]]);
});

test('another untold rumour can be picked, but not one that has been told since', async () => {
  const tab = await withPages({
    Fen: 'Rumour: Eels walk.\nFalse rumour: The tide sings.\nRumour: Gold floats.',
  });
  await tab.hear('Oku', undefined, { rumour: 1 });
  const [{ id }] = tab.rows();
  await tab.play(setTotal(id, 'rumour', 2, true));
  expect([tab.headlines(), tab.tellers('Fen')]).toEqual([['The tide sings.'], [[], ['Oku'], []]]);
  expect(await tab.hear('Isk', undefined, { rumour: 1 })).toBe('Eels walk.');
  await tab.play(setTotal(id, 'rumour', 1, true));
  expect(tab.tellers('Fen')[0]).toEqual(['Isk']);
});

test('a place that a rumour names is hearsay on the players’ map, and the lair of its subject is not', async () => {
  const tab = await withPages({
    'Sunk Chapel': file('kind: place\nat: "0107"'),
    'Witch Hut': file('kind: place\nat: "0907"'),
    Gammer: file('kind: person\nat: "[[Witch Hut]]"', 'Rumour: A bell rings [[Sunk Chapel|in the fen]].'),
  });
  await tab.play(layMap({ ...blankRegion({ columns: 9, rows: 8 }), city: [5, 1] }));
  await tab.hear();
  const { view } = tab.state();
  expect(seenMarsh(view, marshMapOf(view)).pins).toMatchObject([
    { hex: [1, 7], name: 'A place', isHearsay: true },
  ]);
});
