import { describe, expect, it } from 'vitest';
import { readTables } from '../../src/import';
import { lines, onlyTable, readAs, reads, summary, table, waits } from './reading';

describe('dice in a row are rolled whole', () => {
  it.each([
    ['1d4+1 x 100 gp', '{(1d4+1)x100} gp'],
    ['2d6 − 1×10 gp', '{(2d6-1)x10} gp'],
    ['d6+2*1,000 gp', '{(1d6+2)x1000} gp'],
    ['1d6x10+5 gp', '{1d6x10+5} gp'],
    ['1d6 + 1d4x10 gp', '{1d6+1d4x10} gp'],
    ['{1d4+1x100} gp', '{1d4+1x100} gp'],
    ['1d6 × 1.000 sp', '{1d6x1000} sp'],
    ['1d4+1 x 1.000.000 cp', '{(1d4+1)x1000000} cp'],
    ['1d6 x 1.5 miles', '{1d6} x 1.5 miles'],
    ['1d4 × 10 000 cp', '{1d4x10000} cp'],
    ['1d4x1\u202F000gp', '{1d4x1000}gp'],
    ['1d4 x 10 100-gp gems', '{1d4x10} 100-gp gems'],
    ['4d6-L men', '{4d6dl1} men'],
    ['4d6dl1 men', '{4d6dl1} men'],
    ['Str 4d6 (drop the lowest)', 'Str {4d6dl1}'],
    ['2d20 keep highest', '{2d20kh1}'],
    ['1d6! rats', '{1d6!} rats'],
    ['2W6 Ratten', '{2d6} Ratten'],
    ['A 1d6 - L-shaped room', 'A {1d6} - L-shaped room'],
    ['金貨２ｄ６×１０枚と３人', '金貨{2d6x10}枚と３人'],
  ])('%s', (text, expected) => expect(onlyTable(`1-3 ${text}\n4-6 Mud`).rows[0]?.text).toBe(expected));

  waits(
    ['2d6r1', '1d6!!', '5d10>7', '4d6!kh3', '1d6e6'].map((dice) => [`1 ${dice} rats / 2 Mud`, `“${dice}”`]),
  );

  it('leaves the number met before a creature’s name', () => {
    expect(onlyTable('1-3 2d6 wolves [2HD]\n4-6 Mud').rows[0]).toMatchObject({
      text: '{2d6} wolves',
      creature: { hd: '2' },
    });
  });
});

describe('a table’s die is read whole, or named', () => {
  reads([
    [table('4dF|Mood', '-4 to -1|Sour', '0 to 4|Sweet'), '4d3-8: -4..-1 Sour | 0..4 Sweet'],
    ['Mood (2dF) / -2 to 0 Sour / 1-2 Sweet', '2d3-4: -2..0 Sour | 1..2 Sweet'],
    ['4d6-L,Build / 3-12,Slight / 13-18,Stout', '4d6dl1: 3..12 Slight | 13..18 Stout'],
    ['Build (2d6, take lowest) / 1-3 Slight / 4-6 Stout', '2d6kl1: 1..3 Slight | 4..6 Stout'],
    ['2W6 / 2-7 Regen / 8-12 Sonne', '2d6: 2..7 Regen | 8..12 Sonne'],
  ]);
  waits([
    [table('3dX|Mood', '1-3|Sour', '4-6|Sweet'), '“3dX”'],
    [table('d6xd6|Mood', '1-10|Sour', '11-36|Sweet'), '“d6xd6”'],
    ['1d6r1,Mood / 1-3,Sour / 4-6,Sweet', '“1d6r1”'],
    ['Mood (d20 with advantage) / 1-10 Sour / 11-20 Sweet', '“d20 with advantage”'],
    ['Mood (d{1,1,2}) / 1 Sour / 2 Sweet', '“d{1,1,2}”'],
  ]);
});

describe('a die that nothing names is asked about when it is in doubt', () => {
  waits([
    ['2-10 Ox / 11-20 Elk', 'probably a d20 with row 1 missing'],
    ['1-10 Ox / 11-19 Elk', 'probably a d20 with its last row missing'],
    ['1-5,Ox / 6-11,Elk', 'probably a d12'],
    ['<=4 Flee / 5-9 Wait / 10+ Charge', 'open end'],
    ['-4 to -1 Sour / 0 to 4 Sweet', 'Fate dice'],
  ]);
  reads([['2d10 / 2-10 Ox / 11-20 Elk', '2d10: 2..10 Ox | 11..20 Elk']]);

  it.each([
    ['2-10 Ox / 11-20 Elk', 'Roll 2d10', '2d10: 2..10 Ox | 11..20 Elk'],
    ['1-10 Ox / 11-19 Elk', 'Roll 1d19', '1d19: 1..10 Ox | 11..19 Elk'],
    ['<=4 Flee / 5-9 Wait / 10+ Charge', 'Roll 2d6', '2d6: 2..4 Flee | 5..9 Wait | 10..12 Charge'],
  ])('%s is settled by “%s”', (text, label, expected) => {
    const { tables, problems } = readAs(lines(text), label);
    expect([tables.map(summary), problems]).toEqual([[expected], []]);
  });

  it('shows the d20 and its gap until then', () => {
    const { tables, problems } = readTables(lines('2-10 Ox / 11-20 Elk'));
    expect([tables[0]?.dice, problems.at(-1)]).toMatchObject(['1d20', { kind: 'gap', range: [1, 1] }]);
  });
});

describe('full-width keys and dice are their ASCII twins', () => {
  const gifts = '1d6: 1..3 餅 | 4..6 ３匹の狐';
  reads([
    ['供物（１ｄ６） / １－３　餅 / ４－６　３匹の狐', gifts],
    ['１Ｄ６ / １～３：餅 / ４〜６：３匹の狐', gifts],
    ['１ｄ６,結果 / １ー３,餅 / ４ー６,３匹の狐', gifts],
    [table('１ｄ６|結果', '１－３|餅', '４－６|３匹の狐'), gifts],
    ['１．餅 / ２．狐', '1d2: 1 餅 | 2 狐'],
    ['５０％　餅 / ２５％　狐', 'chances: 50% 餅 | 25% 狐'],
  ]);
});
