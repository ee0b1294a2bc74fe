import { describe, expect, test } from 'vitest';
import { roll, throwAt, under, upTo } from '../../support/rolls';

const KIND_ON = { sword: 1, armour: 5, weapon: 8, potion: 9, scroll: 14, ring: 18, wand: 19, misc: 20 };

const firstItem = (given) => roll('rollHoard', { type: 'A-desert' }, { magic: 1, ...given });

/** An item on `die` of its kind's table. `below` is relative to the item. */
const rollOf = (kind, die, below = {}) =>
  firstItem({ 'magic/1': KIND_ON[kind], ...under(`magic/1/${kind}`, { [kind]: die, ...below }) });
const item = (kind, die, below = {}) => rollOf(kind, die, below).result.items[0];

describe('magic items', () => {
  test('T2: 1 to 4 are all swords, and the other kinds follow', () => {
    const faces = { sword: 4, armour: 3, weapon: 1, potion: 5, scroll: 4, ring: 1, wand: 1, misc: 1 };
    expect(upTo(20).map((die) => firstItem({ 'magic/1': die }).result.items[0].kind)).toEqual(
      Object.entries(faces).flatMap(([kind, count]) => new Array(count).fill(kind)),
    );
  });

  test('G1: 100 reads the row printed as 00', () => {
    expect(item('weapon', 100).name).toBe('Spear +3');
    expect(item('misc', 100).name).toBe('Mirror of Life Trapping');
  });

  test('T3: scrolls are rolled on a d20', () => {
    const made = rollOf('scroll', 20);
    expect(throwAt(made, 'magic/1/scroll/scroll').dice).toBe('1d20');
    expect(made.result.items[0].name).toMatch(/Protection.*Magic/);
  });

  test('T12: a poison is passed off as another potion, never as poison', () => {
    const poison = item('potion', 81, { 'potion/poison/disguise': 84, 'potion/poison/disguise/again-1': 41 });
    expect(poison).toMatchObject({
      name: 'Poison',
      disguise: 'Potion of Healing',
      told: 'Potion of Healing',
    });
  });

  test.each([
    ['sword', 66, 'sword-1-with-wishes', '2d4', 7],
    ['weapon', 26, 'arrows', '3d10', 29],
    ['ring', 100, 'many-wishes', '4d6', 23],
  ])('T13: the %s on %i (%s) rolls its %s', (kind, die, row, dice, total) => {
    const made = rollOf(kind, die, { [`${kind}/${row}/dice`]: total });
    expect(made.result.items[0].name).toContain(total);
    expect(throwAt(made, `magic/1/${kind}/${kind}/${row}/dice`).dice).toBe(dice);
  });

  test('T13, S29: dragon control names one of six dragons', () => {
    const names = upTo(6).map(
      (die) => item('potion', 77, { 'potion/dragon-control/dragon-colour': die }).name,
    );
    expect(names).toEqual(
      ['white', 'black', 'green', 'blue', 'red', 'golden'].map((name) => expect.stringContaining(name)),
    );
  });

  test('T13: a curse is rolled with its direction, and says when and how far it strikes', () => {
    const curse = 'scroll/cursed-scroll/scroll-curse';
    const scroll = item('scroll', 11, { [curse]: 7, [`${curse}/far-away/compass`]: 8 });
    expect(scroll.name).toContain('1,000 miles north-west');
    expect(scroll.note).toMatch(/read.*15 ft/);
  });

  test('T13, S30: a scroll rolls its list once, then a level and a spell for each', () => {
    const spells = { 1: 1, '1/level-1/mage-spells-1': 8, 2: 6, '2/level-6/mage-spells-6': 4 };
    expect(item('scroll', 5, { list: 3, ...under('list/mage', spells) }).spells).toEqual({
      list: 'Mage',
      effects: [expect.stringContaining('sleep for 10 turns'), expect.stringContaining('dust')],
      names: ['Sleep', 'Disintegrate'].map((name) => expect.stringContaining(name)),
    });
  });

  test('S30: a cleric’s spell levels are a d5', () => {
    const made = rollOf('scroll', 1, {
      list: 4,
      'list/cleric/1': 5,
      'list/cleric/1/level-5/cleric-spells-5': 6,
    });
    expect(throwAt(made, 'magic/1/scroll/list/cleric/1').dice).toBe('1d5');
    expect(made.result.items[0].spells.names).toEqual([expect.stringContaining('Raise Dead')]);
  });

  test('S30: scrolls hold 1, 2, 3 or 7 spells, and curses and protections hold none', () => {
    const counts = [4, 7, 9, 10, 12, 13].map((die) => item('scroll', die).spells?.names.length);
    expect(counts).toEqual([1, 2, 3, 7, undefined, undefined]);
  });

  test.each([
    ['wand', 97, 'Withering'],
    ['wand', 98, 'Power'],
    ['potion', 38, 'Detect Thoughts'],
    ['potion', 39, 'Delusion'],
    ['potion', 55, 'Clairaudience'],
    ['potion', 56, 'Animal Control'],
  ])('T14: the %s table on %i gives %s', (kind, die, name) => {
    expect(item(kind, die).name).toContain(name);
  });

  test.each([
    ['wand', 1, 'mages'],
    ['wand', 71, 'clerics'],
    ['wand', 81, 'clerics and mages'],
    ['wand', 100, 'mages'],
    ['misc', 1, 'mages'],
    ['misc', 25, 'anyone'],
  ])('T15: the %s on %i is for %s', (kind, die, users) => {
    expect(item(kind, die).users).toBe(users);
  });

  test('T15: brackets are carried over, and a sword says what its bonuses apply to', () => {
    expect(item('misc', 77).name).toBe('Helm of Chaos (Law)');
    expect(item('sword', 51).name).toMatch(/\+1, \+3 vs\. trolls \(clerics\)/i);
    expect(item('sword', 51).note).toMatch(/to hit only.*hit and damage/);
  });

  test('T15: armour with a shield, or a bundle of arrows, is one item', () => {
    expect(rollOf('armour', 61).result.items).toHaveLength(3);
    expect(rollOf('weapon', 1).result.items).toHaveLength(3);
  });

  test('S29: wands hold 100 charges and staves 200, but three of each hold none', () => {
    const charges = (...dice) => dice.map((die) => item('wand', die).charges);
    expect(charges(21, 31, 36, 41, 46, 51, 56, 61, 66)).toEqual(new Array(9).fill(100));
    expect(charges(81, 96, 98, 100)).toEqual(new Array(4).fill(200));
    expect(charges(1, 16, 26, 71, 86, 91)).toEqual(new Array(6).fill(undefined));
  });

  test.each([
    [65, 'Law', 'Chaos'],
    [66, 'Neutral', 'Neutral'],
    [90, 'Neutral', 'Neutral'],
    [91, 'Chaos', 'Law'],
  ])('S29: on %i a sword is %s, and a draining sword is %s', (alignment, usual, draining) => {
    expect(item('sword', 1, { alignment }).alignment).toBe(usual);
    expect(item('sword', 83, { alignment }).alignment).toBe(draining);
  });

  test.each([
    ['sword', 84],
    ['potion', 39],
    ['ring', 50],
    ['scroll', 11],
  ])('identifying the %s on %i tells the players nothing of its curse or delusion', (kind, die) => {
    expect(item(kind, die)).toMatchObject({ look: `a ${kind}`, told: `a ${kind}` });
  });
});
