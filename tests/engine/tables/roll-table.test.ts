import { describe, expect, test } from 'vitest';
import { revise } from '../../../src/engine';
import { readRollAgain } from '../../../src/engine/packs/roll-again';
import { tableDisplay } from '../../../src/game/tables/table-text';
import { alone, chanceTable, evenTable, shippedWith } from '../../support/packs';
import { roll, throwAt, unrecorded, upTo } from '../../support/rolls';

const BIRDS = ['Heron', 'Crow', 'Gull', 'Tern'];
const birds = evenTable('my-1', BIRDS);

const rolled = (tables, inputs, given) =>
  roll('rollTable', { table: 'my-1', ...inputs }, given, { library: alone(...tables) });

describe('rolling a table several times', () => {
  test('with no options the result has only its text and groups', () => {
    expect(rolled([birds], {}, { row: 2 }).result).toEqual({ text: 'Crow', groups: [] });
  });

  test('three times gives three results, the first at the path of a single roll', () => {
    const { text, results } = rolled([birds], { times: 3 }, { row: 2, 'row.2': 2, 'row.3': 4 }).result;
    expect(text).toBe('Crow; Crow; Tern');
    expect(results.map(({ path }) => path)).toEqual(['row', 'row.2', 'row.3']);
  });

  test('a rolled number of times can be changed, and the results so far stay', () => {
    const made = rolled([birds], { times: '1d4' }, { times: 2, row: 3, 'row.2': 1 });
    const more = revise(alone(birds), made, { path: 'times', seed: 'b', total: 4 });
    expect(more.result.text).toMatch(/^Gull; Heron; \w+; \w+$/);
    expect(rolled([birds], { times: '1d4-1' }, { times: 0 }).result.text).toBe('Nothing');
  });

  test.each([0, 101, 1.5, '2d100', 'many'])('%s times is refused', (times) => {
    expect(() => rolled([birds], { times })).toThrow(/100|Expected dice/);
  });
});

describe('a modifier', () => {
  test.each([
    [1, 'Gull'],
    [9, 'Tern'],
    [-9, 'Heron'],
  ])('of %i on a 2 reads %s', (modifier, text) => {
    expect(rolled([birds], { modifier }, { row: 2 }).result.text).toBe(text);
  });

  test('adds to each line’s chance where there is no die', () => {
    const table = chanceTable('my-1', [{ text: 'Mud', chance: 30 }]);
    expect(rolled([table], { modifier: 20 }, { 'row/row-1': 50 }).result.text).toBe('Mud');
    expect(rolled([table], { modifier: 20 }, { 'row/row-1': 51 }).result.text).toBe('Nothing');
  });
});

describe('without repeats', () => {
  test('a d100 gives each of its hundred rows once', () => {
    const rows = upTo(100).map(String);
    const { results } = rolled([evenTable('my-1', rows)], { times: 100, noRepeats: true }).result;
    expect(results.map(({ text }) => text).sort()).toEqual(rows.toSorted());
  });

  test('rows drawn before stay out, and it stops when none is left', () => {
    const { result } = rolled([birds], { times: 3, drawn: ['row-1', 'row-3'] }, { row: 4 });
    expect(result).toMatchObject({ text: 'Tern; Crow', drawn: ['row-4', 'row-2'], wanted: 3 });
    expect(() => rolled([birds], { drawn: upTo(4).map((n) => `row-${n}`) })).toThrow('has been drawn');
  });

  test('the rows left keep their odds: on 2d6, 1 way to 5 once 3 to 9 and 12 are gone', () => {
    const rows = [
      { range: [2, 2], text: 'Wyrm' },
      {
        range: [
          [3, 9],
          [12, 12],
        ],
        text: 'Rats',
      },
      { range: [10, 11], text: 'Lich' },
    ];
    const instead = (total) =>
      rolled(
        [evenTable('my-1', rows, { dice: '2d6' })],
        { drawn: ['row-2'] },
        { row: 7, 'row/_instead': total },
      );
    expect(throwAt(instead(1), 'row/_instead').dice).toBe('1d6');
    expect([1, 2, 6].map((total) => instead(total).result.text)).toEqual(['Wyrm', 'Lich', 'Lich']);
  });

  test('a row that the modifier puts out of reach is not drawn', () => {
    expect(rolled([birds], { times: 4, modifier: 2, noRepeats: true }).result.drawn.sort()).toEqual([
      'row-3',
      'row-4',
    ]);
  });

  test('a linked table does not repeat either, until it runs out', () => {
    const tables = [evenTable('my-1', ['{my-2} '.repeat(8).trim()]), evenTable('my-2', BIRDS)];
    const names = rolled(tables, { noRepeats: true }).result.text.split(' ');
    expect([names.slice(0, 4).sort(), names.slice(4).sort()]).toEqual([BIRDS.toSorted(), BIRDS.toSorted()]);
  });

  test('recorded and unrecorded dice agree', () => {
    const inputs = { table: 'my-1', times: '1d3+1', noRepeats: true };
    const library = alone(birds);
    expect(unrecorded('rollTable', inputs, { library })).toEqual(
      roll('rollTable', inputs, {}, { library }).result,
    );
  });
});

describe('a row that says to roll again', () => {
  test.each([
    ['Roll twice', 2],
    ['Roll twice more.', 2],
    ['roll again twice', 2],
    ['Re-roll twice and combine the results', 2],
    ['Roll twice on this table, ignoring further rolls of 99-00', 2],
    ['Roll three times (ignore this result if it comes up again)', 3],
    ['Roll 2 more times', 2],
    ['Roll {1d3} times', '1d3'],
    ['Two omens (roll twice)', 2],
    ['Roll again', 1],
    ['Reroll', 1],
    ['Fog, and roll again', 1],
  ])('“%s” rolls %s', (text, times) => {
    expect(readRollAgain(text)?.times).toBe(times);
  });

  test.each([
    'Roll twice for damage',
    'Roll twice on the gems table',
    'Roll twice on table 3',
    'Roll twice on {my-2}',
    'Blessed: roll twice and take the higher',
    'If at sea, roll again',
    'Troll twice',
    'Roll',
    'Bread and roll',
  ])('“%s” is only words', (text) => {
    expect(readRollAgain(text)).toBeUndefined();
  });

  test('it gives two other rows, passing over itself', () => {
    const table = evenTable('my-1', ['Heron', '{2d4} crows', 'Roll twice']);
    const given = {
      row: 3,
      'row/row-3/_1': 1,
      'row/row-3/_2': 3,
      'row/row-3/_2/_instead': 2,
      'row/row-3/_2/row-2/dice': 5,
    };
    expect(rolled([table], {}, given).result.text).toBe('Heron and 5 crows');
  });

  test('its own words come first, and a table with nothing else to give only says them', () => {
    expect(rolled([evenTable('my-1', ['Rain', 'Fog, and roll again'])], {}, { row: 2 }).result.text).toBe(
      'Fog and Rain',
    );
    expect(rolled([evenTable('my-1', ['Roll twice'])], {}).result.text).toBe('Roll twice');
  });

  test('in a treasure type, both rows join the hoard', () => {
    const library = shippedWith(evenTable('my-1', ['100 gp', 'Roll twice'], { treasureType: 'X' }));
    expect(roll('rollHoard', { type: 'X' }, { row: 2 }, { library }).result.gp).toBe(200);
  });
});

test('a stored row of 100,000 dots still rolls, and 2,000 of them are shown', () => {
  const library = alone(evenTable('my-1', [`Wait ${'.'.repeat(100_000)} then go`]));
  const { result, inputs } = roll('rollTable', { table: 'my-1' }, {}, { library });
  expect(result.text).toHaveLength(100_013);
  expect(tableDisplay(result, inputs, { library }).lines[0].text).toBe(`Wait ${'.'.repeat(2000)}… then go`);
});
