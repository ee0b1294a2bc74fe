import { describe, expect, test, vi } from 'vitest';
import * as engine from '../../src/engine';
import { alone, chanceTable, evenTable, shippedWith } from '../support/packs';
import { clock, roll, unrecorded, upTo } from '../support/rolls';

// These make many throws, and a busy machine must not fail them.
vi.setConfig({ testTimeout: 60_000 });

const recorded = (roller, inputs, options) => roll(roller, inputs, {}, options).result;

const chain = (length) =>
  upTo(length).map((n) => evenTable(`my-${n}`, [n < length ? `{my-${n + 1}}` : 'End']));

const typeX = (...lines) => chanceTable('my-type', lines, { treasureType: 'X' });

describe('limits on loading', () => {
  test.each([51, 5000])('tables nested %i deep are refused, in either order', (depth) => {
    expect(() => alone(...chain(depth))).toThrow('more than 50 deep');
    expect(() => alone(...chain(depth).reverse())).toThrow('more than 50 deep');
  });

  test('a table may have 10,000 rows and no more', () => {
    const tableOf = (rows) => evenTable('my-1', upTo(rows).map(String));
    expect(alone(tableOf(10_000)).table('my-1').rows).toHaveLength(10_000);
    expect(() => alone(tableOf(10_001))).toThrow('10,000 rows');
  });
});

describe.each([
  ['recorded', recorded],
  ['unrecorded', unrecorded],
])('limits on a roll, %s', (_, run) => {
  const text = (...tables) => run('rollTable', { table: 'my-1' }, { library: alone(...tables) }).text;
  const hoard = (...tables) => run('rollHoard', { type: 'X' }, { library: shippedWith(...tables) });

  test('tables nested 50 deep are rolled', () => {
    expect(text(...chain(50))).toBe('End');
  });

  test('a table that nearly always calls itself stops at 50 deep', () => {
    const rows = [
      { range: [1, 9999], text: '{my-1}' },
      { range: [10_000, 10_000], text: 'End' },
    ];
    expect(() => text(evenTable('my-1', rows, { dice: '1d10000' }))).toThrow('more than 50 deep');
  });

  test('a map that always leads to more maps stops at 50 deep', () => {
    const maps = [evenTable('map', ['{treasure-map}']), evenTable('treasure-map', ['2 maps'])];
    expect(() => hoard(typeX('1 map'), ...maps)).toThrow('more than 50 deep');
  });

  test('100,000 throws are made, and one more is refused', () => {
    // One throw for the first table, then 369 times a table and its 270 dice.
    const tables = (more) => [
      evenTable('my-1', ['{my-2}'.repeat(369) + more]),
      evenTable('my-2', ['{1d1}'.repeat(270)]),
    ];
    expect(text(...tables(''))).toHaveLength(369 * 270);
    expect(() => text(...tables('{1d1}'))).toThrow('100,000 throws');
  });

  test.each(['1,000,000,000 gems', '1,000,000,000 magic items', '60,000 gems'])(
    'a hoard of %s is refused',
    (line) => {
      expect(() => hoard(typeX(line))).toThrow('100,000 throws');
    },
  );

  test('the lines of a hoard share one allowance of throws', () => {
    const tables = [evenTable('my-1', ['{my-2}'.repeat(200)]), evenTable('my-2', ['{1d1}'.repeat(200)])];
    expect(() => hoard(typeX('1 gp', '{my-1}', '{my-1}', '{my-1}'), ...tables)).toThrow('100,000 throws');
  });

  test('checks that fail count as throws', () => {
    const never = chanceTable('my-1', new Array(400).fill({ text: '1 gp', chance: 0 }));
    expect(() => hoard(typeX(...new Array(400).fill('{my-1}')), never)).toThrow('100,000 throws');
  });

  test('a host too large for its hit points to be rolled is refused', () => {
    const library = shippedWith(
      evenTable('ocean', [{ text: 'Krill', creature: { hd: '0', number: '9999999' } }]),
    );
    expect(() => run('rollMarshEncounter', { terrain: 'ocean' }, { library })).toThrow('100,000 throws');
  });

  test('so is a patrol with too many officers', () => {
    const library = shippedWith(evenTable('ward-patrol', ['Parade: 200000 sergeants']));
    expect(() => run('callPatrol', { ward: 1 }, { library })).toThrow('100,000 throws');
  });

  test('so is a century of weather, shift by shift', () => {
    const inputs = { time: 0, weather: 1, to: clock(0, { day: 36_500 }) };
    expect(() => run('passTime', inputs, {})).toThrow('100,000 throws');
  });

  test('a text of more than a million characters is refused, from one row or from many lines', () => {
    const long = evenTable('my-2', ['x'.repeat(400_000)]);
    expect(() => text(evenTable('my-1', ['{my-2}'.repeat(3)]), long)).toThrow('million characters');
    expect(() => text(chanceTable('my-1', new Array(3).fill('{my-2}')), long)).toThrow('million characters');
  });
});

describe.each([
  ['recorded', (roller, library, inputs) => recorded(roller, inputs, { library })],
  ['unrecorded', (roller, library, inputs) => engine[roller](library, engine.createDice('a'), inputs)],
])('the dice of one roll, %s', (_, run) => {
  const handfuls = (count) => alone(evenTable('my-1', ['{1000d1}'.repeat(count)]));

  test('999,001 are thrown, and 1,000,001 are refused', () => {
    expect(run('rollTable', handfuls(999), { table: 'my-1' }).text).toBe('1000'.repeat(999));
    expect(() => run('rollTable', handfuls(1000), { table: 'my-1' })).toThrow('1,000,000 dice');
  });

  test('99,000 creatures of 999 hit dice are refused', () => {
    const library = shippedWith(
      evenTable('ocean', [{ text: 'Titan', creature: { hd: '999', number: '99000' } }]),
    );
    expect(() => run('rollMarshEncounter', library, { terrain: 'ocean' })).toThrow('1,000,000 dice');
  });
});

test('one set of unrecorded dice serves any number of rolls', () => {
  const [library, dice] = [alone(evenTable('my-1', ['{1000d1}'])), engine.createDice('a')];
  const texts = upTo(1100).map(() => engine.rollTable(library, dice, { table: 'my-1' }).text);
  expect(new Set(texts)).toEqual(new Set(['1000']));
});

test('a table whose kept dice are too large is told of that limit', () => {
  const table = { ...evenTable('my-table', ['One', 'Two']), dice: '3d100kh1' };
  expect(() => alone(table)).toThrow(/their number times their sides is at most 200/);
});
