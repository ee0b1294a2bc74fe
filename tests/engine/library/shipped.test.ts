import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { files, packs } from '../../support/library';
import { roll, upTo } from '../../support/rolls';

// These read the JSON as it is, so that a fault in the engine's own checker cannot hide one in a table.
const tables = packs.flatMap((pack) => pack.tables);
const rows = tables.flatMap((table) => table.rows);
const rulings = packs.flatMap((pack) => pack.rulings ?? []);
const idsOf = (list) => list.map(({ id }) => id);
const missing = (wanted, list) => wanted.filter((id) => !idsOf(list).includes(id));

describe('the shipped packs', () => {
  test('the index lists every pack', () => {
    expect([...files, 'index.json'].sort()).toEqual(readdirSync('public/tables').sort());
  });

  test('no two tables or rulings, and no two rows of a table, share an id', () => {
    for (const list of [tables, rulings, ...tables.map((table) => table.rows)])
      expect(idsOf(list)).toEqual([...new Set(idsOf(list))]);
  });

  test('every table covers its die exactly once', () => {
    for (const table of tables.filter(({ dice }) => dice)) {
      const [count, sides] = table.dice.split('d').map(Number);
      const covered = table.rows
        .flatMap(({ range }) => (Array.isArray(range[0]) ? range : [range]))
        .flatMap(([low, high]) => upTo(high, low))
        .sort((a, b) => a - b);
      expect(covered, table.id).toEqual(upTo(count * sides, count));
    }
  });

  test('only the 13 treasure types have no die, and each of their lines has a chance', () => {
    const types = tables.filter(({ dice }) => !dice);
    expect(types.map(({ treasureType }) => treasureType).join(' ')).toBe(
      'A-land A-desert A-water B C D E F G H1 H2 H3 I',
    );
    expect(types.flatMap((type) => type.rows).filter(({ chance }) => !(chance > 0))).toEqual([]);
  });

  test('every table that a row or a rule names exists', () => {
    const rules = Object.assign({}, ...packs.map((pack) => pack.rules));
    const named = [
      ...rows.flatMap(({ text }) => [...text.matchAll(/\{(?!\d+d\d)(.*?)\}/g)].map((match) => match[1])),
      ...rows.map(({ item }) => item?.alignment),
      ...rules.roomTreasure.levels.flatMap(({ silver, gold }) => [silver, gold]),
      ...rules.dungeon.levels.map(({ monsters }) => monsters),
      ...rules.city.troops.flatMap(({ spellsADay, companion }) => [spellsADay, companion]),
    ];
    expect(missing(named.filter(Boolean), tables)).toEqual([]);
  });

  test('every ruling that a table or a row cites exists', () => {
    const cited = [...tables, ...rows].flatMap((part) => part.rulings ?? []);
    expect(missing(cited, rulings)).toEqual([]);
  });

  test('every series of rulings is whole, and only stand-ins have an origin', () => {
    const series = Object.entries({ G: 7, T: 15, R: 4, C: 11, M: 17, E: 5 });
    const wanted = series.flatMap(([letter, last]) => upTo(last).map((number) => letter + number));
    expect(missing(wanted, rulings)).toEqual([]);
    expect(rulings.filter(({ id, origin }) => id.startsWith('S') !== Boolean(origin))).toEqual([]);
  });

  test('every row can be rolled alone into finished words', () => {
    for (const table of tables) {
      for (const { id, range } of table.rows) {
        const given = range ? { row: range.flat()[0] } : { [`row/${id}`]: 1 };
        expect(roll('rollTable', { table: table.id }, given).result.text, table.id).toMatch(/^[^{}]+$/);
      }
    }
  });
});
