import { describe, expect, test } from 'vitest';
import { createDice, loadLibrary, record, revise, rollHoard, stockRoom } from '../../../src/engine';
import { hasMoved } from '../../../src/engine/revise';
import { coins } from '../../support/givens';
import { library, packs } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, under, upTo } from '../../support/rolls';

const earlier = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-valuables'));
const rowsOf = (id) => library.table(id).rows.map(({ text }) => text);
const looksOf = ({ result }) => result.best?.map(({ appearance }) => appearance);
const change = (made, path, total?) => revise(library, made, { path, total, seed: `again ${path}` });

/** A d20 of 1 gives a gem of 10 gp, 3 one of 50, 6 one of 100, 16 one of 500 and 20 one of 1,000. */
const gems = (...d20s) => ({
  ...coins({ gold: 1000 }),
  gems: 1,
  'gems/number': d20s.length,
  ...under(
    'gems',
    Object.fromEntries(
      d20s.flatMap((d20, n) => [
        [n + 1, d20],
        [`${n + 1}/step`, 2],
      ]),
    ),
  ),
});

describe('stones', () => {
  test('S160: the three dearest gems each have a kind that suits their value', () => {
    const { result } = roll('rollHoard', { type: 'B' }, gems(1, 20, 1, 6, 3));
    expect(result.gems).toEqual([10, 1000, 10, 100, 50]);
    expect(result.best.map(({ value }) => value)).toEqual([1000, 100, 50]);
    for (const { value, appearance } of result.best)
      expect(rowsOf(`gem-kind-${value}`)).toContain(appearance);
  });

  test('S161: a pile of any size takes three throws, for three different pieces that suit their values', () => {
    for (const seed of upTo(40)) {
      const { result, throws } = roll('rollHoard', { type: 'H3' }, { jewellery: 1 }, { seed: `${seed}` });
      const best = result.best.filter(({ what }) => what === 'jewellery');
      expect(best.map(({ value }) => value)).toEqual(result.jewellery.toSorted((a, b) => b - a).slice(0, 3));
      expect(new Set(best.map(({ appearance }) => appearance)).size).toBe(3);
      expect(throws.filter(({ path }) => path.startsWith('jewellery/_look/'))).toHaveLength(3);
      for (const { value, appearance } of best) {
        const band = value < 2000 ? 'modest' : value < 6000 ? 'fine' : 'splendid';
        expect(rowsOf(`jewellery-form-${band}`)).toContain(appearance);
      }
    }
  });

  test('a stone keeps its kind through other changes, and loses it with the value that it suited', () => {
    const made = roll('rollHoard', { type: 'B' }, gems(6, 16, 20));
    const [dearest, second, third] = looksOf(made);
    expect(looksOf(change(made, 'gold/number'))).toEqual([dearest, second, third]);
    expect(looksOf(change(made, 'gems/number', 2))).toEqual([second, third]);
    const cheapened = looksOf(change(made, 'gems/3', 1));
    expect(cheapened.slice(0, 2)).toEqual([second, third]);
    expect(rowsOf('gem-kind-10')).toContain(cheapened[2]);
  });

  test('a referee’s own table serves even if it has fewer rows than there are stones', () => {
    const own = shippedWith(evenTable('gem-kind-100', ['a glass eye', 'a glass eye']));
    const made = roll('rollHoard', { type: 'B' }, gems(6, 6, 6), { library: own });
    expect(looksOf(made)).toEqual(Array(3).fill('a glass eye'));
  });
});

describe('items', () => {
  const dice = createDice('items');
  const items = upTo(1500).flatMap(() => rollHoard(library, dice, { type: 'G' }).items);

  test('S162: every item has a look that names its sort of thing', () => {
    expect(new Set(items.map(({ kind }) => kind)).size).toBe(8);
    for (const { look, appearance } of items) {
      expect(appearance).toMatch(/^an? [^:]+$/);
      expect(appearance).toContain(look.split(' ').at(-1));
    }
  });

  test('S162: every sort of thing in the item tables has a row', () => {
    for (const kind of ['armour', 'weapon', 'wand', 'misc'])
      for (const { item } of library.table(`magic-${kind}`).rows.filter((row) => row.item?.look))
        expect(rowsOf(`${kind}-look`).join('\n')).toContain(`${item.look.replace(/^an? /, '')}: `);
  });

  test('S162: a potion looks the same when it is changed into a poison', () => {
    const made = roll('rollHoard', { type: 'I' }, { magic: 1, 'magic/1': 1, 'magic/1/item': 9 });
    const [{ appearance }] = made.result.items;
    expect(appearance).toContain('potion');
    const [poison] = change(made, 'magic/1/item/potion/potion', 81).result.items;
    expect(poison).toMatchObject({ name: 'Poison', appearance });
  });

  test('a referee’s own item has no look where none is written for its sort', () => {
    const own = shippedWith(evenTable('magic-armour', ['Shield of Gulls', 'Shield of Terns']));
    const given = { magic: 1, 'magic/1': 1, 'magic/1/item': 5 };
    const [item] = roll('rollHoard', { type: 'I' }, given, { library: own }).result.items;
    expect(item.name).toMatch(/^Shield of/);
    expect(item.appearance).toBeUndefined();
  });
});

describe('containers', () => {
  test.each([
    ['small', 'B', { ...coins({}), gems: 1 }, 'lair'],
    ['medium', 'B', coins({ gold: 3000 }), 'lair'],
    ['long', 'B', { ...coins({}), magic: 1, 'magic/1': 1 }, 'lair'],
    ['large', 'B', coins({ copper: 4000 }), 'lair'],
    ['vast', 'A-water', { gold: 1, 'gold/number': 21000 }, 'water'],
  ])('S163: a %s hoard of Type %s is kept in something that suits it', (bulk, type, given, place) => {
    const { container } = roll('rollHoard', { type }, given).result;
    expect(rowsOf(`container-${place}`)).toContain(`${bulk}: ${container.text}`);
  });

  test('an empty hoard has none until it is given something, and one that outgrows its own gets another', () => {
    const empty = roll('rollHoard', { type: 'B' }, coins({}));
    expect(empty.result.container).toBeUndefined();
    const some = change(change(empty, 'copper', 1), 'copper/number', 1000);
    expect(rowsOf('container-lair')).toContain(`medium: ${some.result.container.text}`);
    expect(change(some, 'copper/number', 2000).result.container).toEqual(some.result.container);
    const more = change(some, 'copper/number', 8000);
    expect(rowsOf('container-lair')).toContain(`large: ${more.result.container.text}`);
  });

  test('S163: what is hidden in a room has only a wrapping', () => {
    const dice = createDice('rooms');
    const rooms = upTo(300).map(() => stockRoom(library, dice, { level: 2 }));
    expect(rooms.filter(({ hidden }) => hidden).length).toBeGreaterThan(10);
    for (const { treasure, hidden } of rooms.filter((room) => room.treasure))
      expect(rowsOf(hidden ? 'container-hidden' : 'container-room').join()).toContain(
        treasure.container.text,
      );
  });
});

test('a hoard from before there were descriptions can be changed, and what is kept gains none', () => {
  const given = { ...gems(6, 16, 20), magic: 1 };
  const old = record(earlier, { roller: 'rollHoard', inputs: { type: 'B' }, seed: 'old', given });
  expect(hasMoved(library, old)).toBe(false);
  for (const [path, total] of [['gold/number', 2000], ['gems/number', 5], ['gems/1']]) {
    const { result } = change(old, path, total);
    expect([result.best, result.container, result.items[0].appearance]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  }
  const rerolled = change(old, 'magic/1');
  expect(rerolled.result.items[0].appearance).toBeDefined();
  expect(rerolled.result.best).toBeUndefined();
  expect(hasMoved(library, rerolled)).toBe(false);
});
