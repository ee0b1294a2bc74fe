import { expect, test } from 'vitest';
import { allEffects } from '../../src/engine/goods';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { TABLE } from '../../src/game/tables/rolling';
import { saveTables } from '../../src/game/tables/saving';
import { identify, markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { library } from '../support/library';
import { evenTable } from '../support/packs';
import { openTab } from '../support/tab';

const taken = (tab) => [...tab.world().treasure.taken.values()].map(({ goods }) => goods);

test('a scroll rolled alone names its spells, says what they do, and can be taken', async () => {
  const tab = await openTab();
  const scroll = await tab.roll(TABLE, { table: 'magic-scroll' }, { row: 1 });
  const [item, spell] = tab.words(scroll).lines;
  expect(item.detail).toMatch(new RegExp(`(mage|cleric): ${spell.label} \\(\\d`));
  expect(spell.standIn).toBe(true);
  await tab.play(markFound(scroll.id));
  expect(taken(tab)).toMatchObject([
    { name: 'Scroll of 1 spell', detail: expect.stringContaining(spell.label) },
  ]);
  await tab.undo();
  expect(taken(tab)).toEqual([]);
});

test('an item rolled alone follows a typed number and a reroll', async () => {
  const tab = await openTab();
  const entry = await tab.roll(TABLE, { table: 'magic-scroll' }, { row: 10 });
  await tab.play(setTotal(entry.id, 'row', 19));
  expect(tab.held(entry, 'pile').goods.name).toBe('Scroll of Protection from Magic');
  expect(tab.words(entry).lines.map(({ label }) => label)).toEqual(['Item', 'Effect']);
  await tab.play(rerollLine(entry.id, ['row']));
  expect(tab.held(entry, 'pile').goods.name).toBe(tab.words(entry).headline);
});

test('the players learn no effect, curse, poison or delusion from an item that is taken and identified', async () => {
  const tab = await openTab();
  await tab.play(saveTables([evenTable('my-chest', ['Under the socks: {magic-potion}'])]));
  const own = await tab.roll(TABLE, { table: 'my-chest' }, { 'row/row-1/magic-potion': 39 });
  expect(tab.words(own).players.headline).toBe('Under the socks: a potion');
  const rolls = {
    'magic-scroll': 11,
    'magic-potion': 81,
    'magic-ring': 50,
    'magic-sword': 90,
    'magic-wand': 41,
  };
  const entries = [own];
  for (const [table, row] of Object.entries(rolls)) entries.push(await tab.roll(TABLE, { table }, { row }));
  for (const entry of entries) {
    await tab.play(markFound(entry.id));
    await tab.play(identify(tab.held(entry, 'pile').id, true));
  }
  const copy = tab.copy({ players: true });
  expect(copy).toContain('Wand of Cold');
  expect(copy).not.toMatch(/curse|poison|delusion/i);
  expect(allEffects(library).filter(({ text }) => copy.includes(text))).toEqual([]);
});

test('the referee’s copy says once what each item does', async () => {
  const tab = await openTab();
  const healing = (n) => ({ [`magic/${n}`]: 9, [`magic/${n}/potion/potion`]: 41 });
  await tab.roll(HOARD, { type: 'A-desert' }, { magic: 1, ...healing(1), ...healing(2) });
  await tab.roll(TABLE, { table: 'magic-wand' }, { row: 41 });
  const copy = tab.copy();
  expect(copy.match(/\*\*Potion of Healing:\*\* .*1d6\+1 hit points/g)).toHaveLength(1);
  expect(copy.match(/A charge does 6d6 to all in a cone/g)).toHaveLength(1);
});
