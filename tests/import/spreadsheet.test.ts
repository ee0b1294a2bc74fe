import { describe, expect, it } from 'vitest';
import { readTables } from '../../src/import';
import { faultsOf, lines, onlyTable, soundTables, summary } from './reading';

describe('one table, as spreadsheets and people save it', () => {
  it.each([
    'd6,Result / 1-2,"Newt, giant" / 3-6,Fog',
    '1-2\tNewt, giant / 3-6\tFog',
    '1-2;Newt, giant / 3-6;Fog',
    '| 1-2 | Newt, giant | / | 3-6 | Fog |',
    '\uFEFFsep=;\r\nROLL;RESULT\r\n1–2;Newt, giant\r\n;\r\n3 to 6;Fog\r\n',
    'Finds,, / ,, / Roll,Result, / 1-2,"Newt, giant", / 3-6,Fog,',
    ',Roll,Result / ,1-2,"Newt, giant" / ,3-6,Fog',
    '1-2,Newt, giant / 3-6,Fog',
    '1-2, "Newt, giant" / 3-6, Fog',
    '\'1-2,"Newt, giant" / \'3-6,Fog',
    'Low,High,Text / 1,2,"Newt, giant" / 3,6,Fog',
    '1\t2\tNewt, giant / 3\t6\tFog',
    'Text;High;Low / Newt, giant;2;1 / Fog;6;3',
    'Result,d6 / "Newt, giant",1-2 / Fog,3-6',
    'Newt, giant;1-2 / Fog;3-6',
    'Weight;Name / 2;Newt, giant / 4;Fog',
    '1-2\tNewt, / giant / 3-6\tFog',
    '1-2\tNewt, giant / 3-6 Fog',
  ])('%j', (text) => expect(summary(onlyTable(lines(text)))).toBe('1d6: 1..2 Newt, giant | 3..6 Fog'));
});

it('reads numbers after a comma as results where the rolls count up', () => {
  expect(summary(onlyTable(lines('1,10 gp / 2,20 gp / 3,30 gp')))).toBe('1d3: 1 10 gp | 2 20 gp | 3 30 gp');
});

it('keeps a quote that is part of a result', () => {
  expect(summary(onlyTable('1\t"Run!" he cries\n2\tFog'))).toBe('1d2: 1 "Run!" he cries | 2 Fog');
});

it('reads a column of chances', () => {
  const table = onlyTable('Type Z\n\nChance\tTreasure\n25%\t1d6 x 1000 Tin\n50%\t2 Maps');
  expect([table.name, summary(table)]).toEqual(['Type Z', 'chances: 25% {1d6x1000} Tin | 50% 2 Maps']);
});

it('makes a table of each result column, in each table of a file', () => {
  const tables = soundTables(
    lines(
      ';BOG; / ;Smell;Sound / 1;Peat;Drip / 2;Rot;Croak /  / ;SKY; / ;Hue;Cloud / 1;Red;Low / 2;Grey;High',
    ),
  );
  expect(tables.map((table) => `${table.name} ${summary(table)}`)).toEqual([
    'BOG: Smell 1d2: 1 Peat | 2 Rot',
    'BOG: Sound 1d2: 1 Drip | 2 Croak',
    'SKY: Hue 1d2: 1 Red | 2 Grey',
    'SKY: Cloud 1d2: 1 Low | 2 High',
  ]);
});

it('joins the halves of a table that is set side by side', () => {
  expect(summary(onlyTable(lines('d4,Find,d4,Find / 1,Mud,3,Rain / 2,Fog,4,Hail')))).toBe(
    '1d4: 1 Mud | 2 Fog | 3 Rain | 4 Hail',
  );
});

it('reads columns with no rolls as even odds, and says so', () => {
  const { tables, problems } = readTables(lines('Smell\tSound / Peat\tDrip / Rot\tCroak'));
  expect(tables.map(summary)).toEqual(['1d2: 1 Peat | 2 Rot', '1d2: 1 Drip | 2 Croak']);
  expect(problems).toMatchObject([{ harmless: true }]);
});

describe('a fault is named', () => {
  it.each(['2-Jan', 'Jan-02', '1/2/2024', '2024-01-02', '01. Feb', '02.01.2024', '45293'])(
    '%s was once 1-2',
    (date) => {
      const { problems } = readTables(`Roll;Result\n${date};Mud\n3;Fog\n4;Rain`);
      expect(problems[0]).toMatchObject({
        kind: 'unreadable',
        message: expect.stringMatching(/date.*spreadsheet/),
      });
    },
  );

  it.each([
    ['Roll,Result / n/a,Mud / 2,Fog / 3,Rain', /“n\/a” is no roll/],
    ['Roll,Result / 1,Mud / 2,Fog / ,Rain', /“Rain” has no roll/],
    ['Roll,Result / one,Mud / two,Fog', /“Roll” holds no rolls/],
    ['Roll,Result / 1,"Mud / 2,Fog', /Line 2 opens a quote/],
    ['d2,Smell,Sound / 1,Peat,Drip / 2,Rot, sweet,Croak', /more cells/],
    ['1,Mud / 2,Fog / 40%,Rain', /ranges or percent chances/],
  ])('%s', (text, message) => expect(readTables(lines(text)).problems[0]?.message).toMatch(message));

  it('reports an empty result as a gap', () => {
    expect(faultsOf(lines('d4,Result / 1,Mud / 2, / 3-4,Fog'))).toEqual([['gap', [2, 2]]]);
  });
});
