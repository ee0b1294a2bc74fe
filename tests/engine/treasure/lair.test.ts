import { describe, expect, test } from 'vitest';
import { lairTypeOf } from '../../../src/engine/treasure/lair';
import { NOTHING } from '../../support/givens';
import { library } from '../../support/library';
import { roll, throwAt, under, upTo } from '../../support/rolls';

/** Every line fails unless it is given. */
const lair = (type, given, switches = {}) =>
  roll('rollHoard', { type, switches }, given, { otherwise: NOTHING });
const hoard = (type, given, switches = {}) => lair(type, given, switches).result;
const kindsOf = ({ items }) => items.map(({ kind }) => kind);

describe('a lair’s coins', () => {
  test('with every check failed the hoard is empty, and lists what it missed', () => {
    const empty = hoard('A-land', {});
    expect(empty).toMatchObject({
      cp: 0,
      sp: 0,
      gp: 0,
      gems: [],
      jewellery: [],
      items: [],
      maps: [],
      valueGp: 0,
    });
    expect(empty.missed.map(({ path }) => path)).toEqual(Object.keys(NOTHING));
  });

  test('a failed check is recorded with the number it needed', () => {
    expect(throwAt(lair('A-land', { gold: 62 }), 'gold')).toMatchObject({
      label: 'Gold',
      total: 62,
      needs: 35,
    });
  });

  test('T1: against 35%, a 35 finds gold and a 36 does not', () => {
    expect(hoard('A-land', { gold: 35, 'gold/number': 7000 }).gp).toBe(7000);
    expect(hoard('A-land', { gold: 36 }).gp).toBe(0);
  });

  test('T1 switched: a 34 finds it and a 35 does not', () => {
    expect(hoard('A-land', { gold: 34, 'gold/number': 7000 }, { strictChance: true }).gp).toBe(7000);
    expect(hoard('A-land', { gold: 35 }, { strictChance: true }).gp).toBe(0);
  });

  const mixed = {
    ...{ copper: 1, 'copper/number': 5000, silver: 1, 'silver/number': 3000, gold: 1, 'gold/number': 2000 },
    ...{ gems: 1, 'gems/number': 1, 'gems/1': 3, 'gems/1/step': 2 },
    ...{ jewellery: 1, 'jewellery/number': 1, 'jewellery/1': 3, 'jewellery/1/fine/dice': 4000 },
    magic: 1,
  };

  test('T11: the value is coins at 50 cp or 10 sp to the gp, gems and jewellery, and no magic', () => {
    expect(hoard('B', mixed).valueGp).toBe(100 + 300 + 2000 + 50 + 4000);
  });

  test('T11 switched: copper is 100 to the gp', () => {
    expect(hoard('B', mixed, { copperPerGold: 100 }).valueGp).toBe(50 + 300 + 2000 + 50 + 4000);
  });
});

describe('gems and jewellery', () => {
  test.each([
    [2, 10, 50],
    [3, 50, 100],
    [15, 100, 500],
    [16, 500, 1000],
    [19, 1000, 5000],
  ])('T4: a gem on %i is worth %i gp, or %i gp after one step on a 1', (die, plain, stepped) => {
    const given = { number: 2, 1: die, '1/step': 2, 2: die, '2/step': 1 };
    expect(hoard('B', { gems: 1, ...under('gems', given) }).gems).toEqual([plain, stepped]);
  });

  test.each([
    [2, 'modest', '3d6x100', 1100],
    [8, 'fine', '1d6x1000', 6000],
    [9, 'splendid', '1d10x1000', 10_000],
  ])('jewellery on %i is %s, and worth %s', (die, row, dice, value) => {
    const made = lair('B', {
      jewellery: 1,
      ...under('jewellery', { number: 1, 1: die, [`1/${row}/dice`]: value }),
    });
    expect(made.result.jewellery).toEqual([value]);
    expect(throwAt(made, `jewellery/1/${row}/dice`).dice).toBe(dice);
  });

  const valuings = ({ throws }, table) => throws.filter((made) => made.table === table).length;

  test.each([
    [23, 1, 23],
    [20, 5, 20],
    [21, 5, 5],
    [23, 10, 3],
  ])('T5: %i gems in groups of %i take %i rolls', (count, gemGroups, rolls) => {
    const made = lair('A-land', { gems: 1, 'gems/number': count }, { gemGroups });
    expect(made.result.gems).toHaveLength(count);
    expect(valuings(made, 'gem-value')).toBe(rolls);
  });

  test('T5 switched: a group shares its value and its step, and the last takes what is left', () => {
    const given = { number: 23, 1: 1, '1/step': 6, 2: 6, '2/step': 1, 3: 20, '3/step': 6 };
    expect(hoard('A-land', { gems: 1, ...under('gems', given) }, { gemGroups: 10 }).gems).toEqual([
      ...new Array(10).fill(10),
      ...new Array(10).fill(500),
      ...new Array(3).fill(1000),
    ]);
  });

  test('T5 switched: jewellery is still valued piece by piece', () => {
    const made = lair('A-land', { jewellery: 1, 'jewellery/number': 30 }, { gemGroups: 10 });
    expect(valuings(made, 'jewellery-value')).toBe(30);
  });

  test('T6: an odd d100 of Type H1’s gems is halved upward', () => {
    const made = lair('H1', { gems: 1, 'gems/number': 1 });
    expect(throwAt(made, 'gems/number')).toMatchObject({ dice: '1d100/2', faces: [1] });
    expect(made.result.gems).toHaveLength(1);
  });
});

describe('maps and magic', () => {
  test.each([
    ['A-land', 3, []],
    ['A-desert', 3, []],
    ['A-water', 1, []],
    ['B', 1, []],
    ['C', 2, []],
    ['D', 3, ['potion']],
    ['E', 4, ['scroll']],
    ['F', 5, ['potion', 'scroll']],
    ['G', 5, ['scroll']],
    ['H1', 3, []],
    ['H2', 6, ['potion', 'scroll']],
    ['H3', 12, ['potion', 'potion', 'scroll', 'scroll']],
    ['I', 1, []],
  ])('Type %s has %i in all, ending with %j', (type, count, last) => {
    const found = hoard(type, { magic: 1 });
    expect(found.items.length + found.maps.length).toBe(count);
    expect(kindsOf(found).slice(found.items.length - last.length)).toEqual(last);
  });

  test('15 on the d20 is an item, and 16 is a map', () => {
    expect(hoard('I', { magic: 1, 'magic/1': 15 })).toMatchObject({ items: [{}], maps: [] });
    expect(hoard('I', { magic: 1, 'magic/1': 16 })).toMatchObject({ items: [], maps: [{}] });
  });

  test('G2: Type B’s sword, armour or weapon is a d3', () => {
    const kinds = upTo(3).flatMap((die) => kindsOf(hoard('B', { magic: 1, 'magic/1': die })));
    expect(kinds).toEqual(['sword', 'armour', 'weapon']);
    expect(throwAt(lair('B', { magic: 1 }), 'magic/1').dice).toBe('1d3');
  });

  test.each([
    [1, 'potion'],
    [2, 'scroll'],
  ])('T7: Type H1 has two maps or items and, on a %i, a %s', (die, kind) => {
    const given = { 'maps-or-items/1': 20, 'maps-or-items/2': 20, 'potion-or-scroll/1': die };
    expect(hoard('H1', { magic: 1, ...under('magic', given) })).toMatchObject({
      maps: [{}, {}],
      items: [{ kind }],
    });
  });

  test('T8: Type F rolls again past a sword and a weapon, keeps armour, and does not reroll for a map', () => {
    const given = { 1: 1, '1/item': 1, '1/item/again-1': 8, '1/item/again-2': 5, 2: 16, 3: 16 };
    const found = hoard('F', { magic: 1, ...under('magic/maps-or-items', given) });
    expect(kindsOf(found)).toEqual(['armour', 'potion', 'scroll']);
    expect(found.maps).toHaveLength(2);
  });

  test('T8: a Type F map may still lead to a sword', () => {
    const given = {
      1: 16,
      ...under('1/map', { map: 7, 'map/magic/leads-to': 1, 'map/magic/leads-to/one/1': 1 }),
    };
    const { maps } = hoard('F', { magic: 1, ...under('magic/maps-or-items', given) });
    expect(kindsOf(maps[0].hoard)).toEqual(['sword']);
  });

  const map = (given) => hoard('A-water', { magic: 1, ...under('magic/1', given) }).maps[0];

  test('T8: a map without swords rolls again past one, and allows another weapon', () => {
    const items = under('map/magic/leads-to/three', { 1: 4, '1/again-1': 8, 2: 18, 3: 19 });
    expect(kindsOf(map({ map: 7, 'map/magic/leads-to': 6, ...items }).hoard)).toEqual([
      'weapon',
      'ring',
      'wand',
    ]);
  });

  test('T9: where only magic items are listed, a 20 is a miscellaneous item and not a map', () => {
    const desert = hoard('A-desert', { magic: 1, ...under('magic', { 1: 20, 2: 20, 3: 20 }) });
    const cache = map({ map: 9, 'map/magic/leads-to': 3, 'map/magic/leads-to/one/1': 20 }).hoard;
    expect([...kindsOf(desert), ...kindsOf(cache)]).toEqual(['misc', 'misc', 'misc', 'misc']);
    expect([...desert.maps, ...cache.maps]).toEqual([]);
  });

  test('T10: what a map leads to is kept under it, and adds nothing to the hoard', () => {
    const given = { map: 6, 'map/treasure/leads-to': 2, 'map/treasure/leads-to/gold/number': 17_000 };
    expect(hoard('A-water', { magic: 1, ...under('magic/1', given) })).toMatchObject({
      gp: 0,
      valueGp: 0,
      maps: [{ hoard: { gp: 17_000, valueGp: 17_000 } }],
    });
  });

  test.each([1, 6])('T14: combined map %i leads to silver and one item', (die) => {
    const { hoard: cache } = map({ map: 10, 'map/both/leads-to': die });
    expect(cache).toMatchObject({ gp: 0, gems: [], items: [{}] });
    expect([10_000, 20_000, 30_000, 40_000]).toContain(cache.sp);
  });

  test('S26: a guardian is a room’s monsters for level 1d6+2', () => {
    const sixth = 'creature/table-6/dungeon-monsters-6';
    const given = { level: 8, creature: 3, [sixth]: 5, [`${sixth}/gorgon/number`]: 3 };
    const made = lair('A-water', { magic: 1, ...under('magic/1/guardian', given) });
    expect(made.result.maps[0].guardian).toMatchObject({ name: 'Gorgon', hd: 8, count: 3 });
    expect(throwAt(made, 'magic/1/guardian/level').dice).toBe('1d6+2');
  });

  test('a map rolled alone with its hoard’s totals is the same map', () => {
    const made = lair('A-water', { magic: 1 });
    const own = made.throws.filter(({ path }) => path.startsWith('magic/1/'));
    const given = Object.fromEntries(own.map(({ path, total }) => [path, total]));
    expect(roll('rollMap', { at: 'magic/1' }, given).result).toEqual(made.result.maps[0]);
  });
});

describe('S28: a creature’s treasure type', () => {
  const creatures = [...library.tables.values()].flatMap(({ rows }) => rows).filter((row) => row.creature);

  test.each([
    ['Will-o-wisp', 'A-land'],
    ['Pirates', 'A-water'],
    ['Giant octopus', 'A-water'],
    ['Hydra', 'B'],
    ['Giant rat', 'C'],
    ['Wererat', 'C'],
    ['Troll', 'D'],
    ['Frost giant', 'E'],
    ['Fire lizard', 'E'],
    ['Ixitxachitl', 'F'],
    ['Black dragon', 'H2'],
    ['Dragon turtle', 'H2'],
    ['Water naga', 'H2'],
    ['Shambling mound', 'I'],
    ['Giant lizard', undefined],
    ['Dragonfish', undefined],
    ['Shadow mastiff', undefined],
  ])('%s: %s', (name, type) => {
    const { family } = creatures.find(({ text }) => text === name).creature;
    expect(lairTypeOf(library, { name, family })).toBe(type);
  });
});
