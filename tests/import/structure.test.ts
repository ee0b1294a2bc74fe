import { describe, expect, it } from 'vitest';
import { readTables } from '../../src/import';
import { lines, namesOf, onlyTable, readAs, reads, soundTables, summary, table, waits } from './reading';

describe('what is indented under a Markdown item belongs to it', () =>
  reads([
    [
      '# Gate / 1. A carter /  / 2. **Monks** /  /     2 carry a bell. /  / 3. A hen',
      '1d3: 1 A carter | 2 Monks 2 carry a bell. | 3 A hen',
    ],
    [
      '1. A carter / 2. Monks /    2 carry a bell. / 3. A hen',
      '1d3: 1 A carter | 2 Monks 2 carry a bell. | 3 A hen',
    ],
    ['1. A carter /  / 2. A spy. /  /     She limps.', '1d2: 1 A carter | 2 A spy. She limps.'],
    ['# Gate (d2) / - A carter / - A spy. /  /   She limps.', '1d2: 1 A carter | 2 A spy. She limps.'],
    [
      '# Gate / 1. Newt /    - 1-3 Red /    - 4 Blue / 2. Fog',
      '1d2: 1 Newt: {my-newt} | 2 Fog',
      '1d4: 1..3 Red | 4 Blue',
    ],
  ]));

describe('typed rows that Markdown takes for a list keep their rolls', () =>
  reads([
    ['# Sky / 1. Rain / 2-3. Fog / 4. Sun', '1d4: 1 Rain | 2..3 Fog | 4 Sun'],
    ['1. Rain for 2-3 days / 1. Fog', '1d2: 1 Rain for 2-3 days | 2 Fog'],
    ['# Sky / 1. Rain / 2. Fog / Page 4 / 3. Sun* / *Only in June', '1d3: 1 Rain | 2 Fog | 3 Sun*'],
    ['# Sky / 1. Rain 3. Hail / 2. Fog 4. Sun', '1d4: 1 Rain | 2 Fog | 3 Hail | 4 Sun'],
    ['# Sky / 1. Rain 2. Fog / 3. Hail 4. Sun', '1d4: 1 Rain | 2 Fog | 3 Hail | 4 Sun'],
  ]));

describe('the paragraph above a table names it only if it is a title', () => {
  const sky = table(' | ', '1|Rain', '2|Sun');
  it.each(['**Cast the die and read below.**', '**Roll here**', 'Throw 1d2:', '**Use the table below:**'])(
    '%s',
    (lead) => expect(namesOf(`## Sky\n\n${lead}\n\n${sky}`)).toEqual(['Sky']),
  );
  it.each(['Pick Pocket Results', 'Roll of Honour', 'Clouds, level 2'])('%s is a title', (title) =>
    expect(namesOf(`## Sky\n\n**${title} (d2)**\n\n${sky}`)).toEqual([title]),
  );
  reads(
    ['4 HP, 9 DEX, claws (d6)', '4 HP 9 DEX claws (d6)', '**Armour 1, bite (d4)**'].map((figures) => [
      `${sky}\n### Stoat\n\n${figures}\n\n- Steals eggs.\n- Fears geese.`,
      '1d2: 1 Rain | 2 Sun',
    ]),
  );

  it('tells two tables with one name apart by the headings above them', () => {
    const under = (place: string): string => `## ${place}\n\n### By day\n\n#### Sky\n\n${sky}\n`;
    expect(namesOf(`# Travel\n\n${under('Coast')}${under('Hills')}`)).toEqual(['Coast: Sky', 'Hills: Sky']);
    expect(namesOf(`# North\n${under('Coast')}${under('Hills')}# South\n${under('Coast')}`)).toEqual([
      'North: Coast: Sky',
      'North: Hills: Sky',
      'South: Coast: Sky',
    ]);
  });
});

it('reads a second table that stands straight under prose', () => {
  const text = `${table('d1|Sky', '1|Grey')}Then look down.\n${table('d1|Ground', '1|Mud')}`;
  expect(soundTables(text).map(summary)).toEqual(['1d1: 1 Grey', '1d1: 1 Mud']);
});

describe('where the cells hold the ranges, each row is a table', () => {
  const both = ['1d6: 1..2 Slip | 3..6 Climb', '1d6: 1 Fall | 2..4 Slip | 5..6 Climb'];
  const rows = ['Rough|—|1-2|3-6', 'Sheer|1|2-4|5-6'];
  reads([
    [table('Wall|Fall|Slip|Climb', ...rows), ...both],
    [['d6|Fall|Slip|Climb', ...rows].join('\n').replaceAll('|', ','), ...both],
    [table('Level|Fall|Slip|Climb', '1||1-2|3-6', '2|1|2-4|5-6'), ...both],
    [table('Level|Fall|Slip|Climb|Gear', '1||1-2|3-6|Rope', '2|1|2-4|5-6|Pick'), ...both],
    [table('Fall|Slip|Climb|Wall', '—|1-2|3-6|Rough', '1|2-4|5-6|Sheer'), ...both],
    ['Fall,Slip,Climb,Wall / -,1-2,3-6,Rough / 1,2-4,5-6,Sheer / 1,5,6,Total', ...both],
    [table('Wall|Fall|Slip|Climb', ...rows, 'Total|1|5|6'), ...both],
    [table('Wall|Fall|Slip|Climb|Total', ...rows.map((row) => `${row}|6`)), ...both],
    [table('Result|Rough|Sheer', 'Fall|—|1', 'Slip|1-2|2-4', 'Climb|3-6|5-6'), ...both],
    ['Result,Rough,Sheer / Fall,-,1 / Slip,1-2,2-4 / Climb,3-6,5-6 / Total,6,6', ...both],
    [table('Depth|1|2', 'Cellar|1-5|6'), '1d6: 1..5 1 | 6 2'],
    [table('Month|Low|High', 'May|1-4|5-6'), '1d6: 1..4 Low | 5..6 High'],
    [table('Cloud|Partial|Total', 'Total|1-4|5-6'), '1d6: 1..4 Partial | 5..6 Total'],
    [
      'Gift,Minor,Major,Price / Cup,1-3,1,2 gp / Ring,4,2-4,9 gp',
      '1d4: 1..3 Cup (Price: 2 gp) | 4 Ring (Price: 9 gp)',
      '1d4: 1 Cup (Price: 2 gp) | 2..4 Ring (Price: 9 gp)',
    ],
    [
      table('Wall|Die|Slip|Climb', 'Rough|d4|1|2-4', 'Sheer|d8|1-6|7-8'),
      '1d4: 1 Slip | 2..4 Climb',
      '1d8: 1..6 Slip | 7..8 Climb',
    ],
    [table('Wall|Slip|Climb', 'Rough|11-26|31-66'), 'd66: 11..26 Slip | 31..66 Climb'],
    [
      `${table('d2|Sky', '1|Rain', '2|Sun')}\n${table('Arm|Short|Long', 'Axe|5-10|11-30', 'Dart|5-10|11-30')}`,
      '1d2: 1 Rain | 2 Sun',
    ],
  ]);

  it('keeps a column of notes with its row’s table, and lists a total as left out', () => {
    const text = 'Wall,Slip,Climb,Notes / Rough,1-2,3-6 / Sheer,1-4,5-6,Needs a rope / Total,6,6';
    const { tables, problems, leftOut } = readTables(lines(text));
    expect(tables.map(({ name, note }) => [name, note])).toEqual([
      ['Rough', undefined],
      ['Sheer', 'Notes: Needs a rope'],
    ]);
    expect([problems, leftOut.flatMap((each) => each.lines)]).toEqual([[], ['Total | 6 | 6']]);
  });

  waits([['Wall,Slip,Climb / Rough,2-Jan,6-Mar / Sheer,4-Jan,6-May', '“2-Jan” is a date']]);

  waits([[table('Wall|Fall|Slip|Climb', 'Rough|—|1-2|3-6', 'Sheer|n/a|2-4|5-6'), '“n/a” is no roll']]);
  reads([
    [
      table('Monster|HD|No. appearing', 'Orc|1|2-8', 'Imp|1|2-8'),
      '1d2: 1 Orc (HD: 1; No. appearing: 2-8) | 2 Imp (HD: 1; No. appearing: 2-8)',
    ],
  ]);

  it('names each after its row', () =>
    expect(namesOf(`# Walls (d6)\n${table('Wall|Fall|Slip|Climb', ...rows)}`)).toEqual([
      'Walls: Rough',
      'Walls: Sheer',
    ]));
});

describe('a die for the group and a die for the row make one roll', () => {
  const birds = '1d2x10+1d2: 11 Coot | 12 Rail | 21 Wren | 22 Rook';
  reads([
    [table('d2|d2|Bird', '1|1|Coot', '1|2|Rail', '2|1|Wren', '2|2|Rook'), birds],
    [table('d2|d2|Bird', '1|1|Coot', ' |2|Rail', '2|1|Wren', ' |2|Rook'), birds],
    ['d2,d2,Bird / 1,1,Coot / ,2,Rail / 2,1,Wren / ,2,Rook', birds],
    [
      table('d6|d6|Bird', '1-2|1-4|Coot', ' |5-6|Rail', '3-6|1-6|Wren'),
      'd66: 11..14,21..24 Coot | 15..16,25..26 Rail | 31..36,41..46,51..56,61..66 Wren',
    ],
    [
      table('d2|d10|Bird', '1|1-10|Coot', '2|1-9|Wren', '2|10|Rook'),
      '1d2x100+1d10: 101..110 Coot | 201..209 Wren | 210 Rook',
    ],
  ]);
});

describe('cells are what papaparse finds', () => {
  const books = '1d3: 1 Salt, Smoke and Ice | 2 Knots | 3 Wells, Deep';
  reads([
    ['"Salt, Smoke and Ice" / Knots / "Wells, Deep"', books],
    ['"Halt!" / "Who goes?" / Silence', '1d3: 1 "Halt!" | 2 "Who goes?" | 3 Silence'],
    ['"Wing it" is my rule. /  / d2,Find / 1,"Mud, deep" / 2,Fog', '1d2: 1 Mud, deep | 2 Fog'],
    ['"Wing it, and / smile" is my rule. /  / d2,Find / 1,Mud / 2,Fog', '1d2: 1 Mud | 2 Fog'],
    ['Birds / Coot,4 / Rail,1 / Wren,1', '1d6: 1..4 Coot | 5 Rail | 6 Wren'],
    ['Coot,1 / Rail,2 / Wren,3', '1d3: 1 Coot | 2 Rail | 3 Wren'],
  ]);
  it('finds the header of columns with no rolls under lines about the file', () => {
    const { tables } = readTables(
      lines('Kept by,Ann /  / Name,Cost,Description / Awl,2 gp,Sharp / 10 pegs,1 gp,Blunt'),
    );
    expect(tables.map(summary)).toEqual(['1d2: 1 Awl: Sharp (Cost: 2 gp) | 2 10 pegs: Blunt (Cost: 1 gp)']);
  });
  waits([['Bird,Weight / Coot, / Rail,2 / Wren,1', 'The weight “” cannot']]);

  it('offers numbers that count up as weights too', () => {
    expect(readAs(lines('Coot,1 / Rail,2 / Wren,3'), 'Weights').tables.map(summary)).toEqual([
      '1d6: 1 Coot | 2..3 Rail | 4..6 Wren',
    ]);
  });

  it('reads columns with no rolls, whatever numbers their cells hold', () => {
    const { tables } = readTables(
      lines('Name,Cost,Description / Awl,tin (2) each,Sharp / Peg,No. 4. size,Blunt'),
    );
    expect(tables.map(summary)).toEqual([
      '1d2: 1 Awl: Sharp (Cost: tin (2) each) | 2 Peg: Blunt (Cost: No. 4. size)',
    ]);
  });

  it.each(['\t', ','])('takes the names of the columns from a second header row (%j)', (separator) => {
    const text = 'd2|Catch| / |Lake|Sea / 1|Pike|Cod / 2|Carp|Ling'.replaceAll('|', separator);
    expect(soundTables(lines(text)).map((each) => `${each.name} ${summary(each)}`)).toEqual([
      'Catch: Lake 1d2: 1 Pike | 2 Carp',
      'Catch: Sea 1d2: 1 Cod | 2 Ling',
    ]);
  });
});

describe('every line of a list with no keys is a row', () =>
  reads([
    [
      'Bells ring. / Hair turns. Roll 1d2: 1. Green 2. White / Fires gutter.',
      '1d3: 1 Bells ring. | 2 Hair turns. {my-hair-turns} | 3 Fires gutter.',
      '1d2: 1 Green | 2 White',
    ],
    [
      'A ladder / Wet rope / 6-foot plank / 3 masons / A hod',
      '1d5: 1 A ladder | 2 Wet rope | 3 6-foot plank | 4 3 masons | 5 A hod',
    ],
    [
      'Sky / 1. Rain / 2. Sun /  / Odds / Ask first. / Then wait. / Wind d2: 1: Calm, 2: Gale',
      '1d2: 1 Rain | 2 Sun',
      '1d2: 1 Calm | 2 Gale',
    ],
    [
      'Fog. / Hair, d2: 1. red 2. blue / Skin, d2: 1. grey 2. green / Rain.',
      '1d4: 1 Fog. | 2 Hair: {my-hair} | 3 Skin: {my-skin} | 4 Rain.',
      '1d2: 1 red | 2 blue',
      '1d2: 1 grey | 2 green',
    ],
    ['# Sack (d3) / - 2 rings / - 3 figs / - A hat', '1d3: 1 2 rings | 2 3 figs | 3 A hat'],
    ['1-mud / 2-fog', '1d2: 1 mud | 2 fog'],
  ]));

describe('a row’s dice and links', () => {
  it.each([
    ['`dice: 2d4\\|avg` (`2d4`) bats', '{2d4} bats'],
    ['`dice: 2d4` (`1d6`) bats', '{2d4} ({1d6}) bats'],
    ['Mist (#2D4F6E80)', 'Mist (#2D4F6E80)'],
    ['Rust (#D2691E), moss (#4D6B33)', 'Rust (#D2691E), moss (#4D6B33)'],
  ])('%s', (cell, text) => expect(onlyTable(table('d1|Find', `1|${cell}`)).rows[0]?.text).toBe(text));

  reads(
    ['[](Bog.md#^fish)', '[Fish](My%20Bog.md#^fish)'].map((link) => [
      `${table('dice: 1d1|Net', `1|\`dice: ${link}\``)}^net\n\n${table('dice: 1d1|Fish', '1|Pike')}^fish`,
      '1d1: 1 {my-fish}',
      '1d1: 1 Pike',
    ]),
  );
});
