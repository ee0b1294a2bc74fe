import { describe, expect, it } from 'vitest';
import { readTables } from '../../src/import';
import { repairsFor } from '../../src/import/repair';
import { lines, namesOf, onlyTable, readAs, reads, summary, table, waits } from './reading';

describe('a name and what describes it are one row', () => {
  reads([
    [
      table('d4|Name|Description', '1-3|Wick|Burns blue.', '4|Tom|Whistles.'),
      '1d4: 1..3 Wick: Burns blue. | 4 Tom: Whistles.',
    ],
    [
      'd2,Potion,Effect / 1,Red,Heals 1d6 wounds / 2,Blue,Puts you to sleep',
      '1d2: 1 Red: Heals {1d6} wounds | 2 Blue: Puts you to sleep',
    ],
    [
      '1\tPit\tThe floor gives way. / 2\tDart\tA hiss, then pain.',
      '1d2: 1 Pit: The floor gives way. | 2 Dart: A hiss, then pain.',
    ],
    ['Description,Name,d2 / Wet,Mud,1 / Grey,Fog,2', '1d2: 1 Mud: Wet | 2 Fog: Grey'],
    ['d2;Item;Notes / 1;Rope; / 2;Lamp;Dented', '1d2: 1 Rope | 2 Lamp: Dented'],
    [
      table('d2|Name|Type|Description|Cost', '1|Ash|Wand|Warm|5 gp', '2|Yew|Bow|Bent|—'),
      '1d2: 1 Ash: Warm (Type: Wand; Cost: 5 gp) | 2 Yew: Bent (Type: Bow)',
    ],
    [
      table('d2|Monster|No. appearing', '1|Orc|2d4', '2|Ogre|1'),
      '1d2: 1 Orc (No. appearing: {2d4}) | 2 Ogre (No. appearing: 1)',
    ],
    [table('d2|Form|Effect', '1|Orb|Burning', '2|Ray|Icy'), '1d2: 1 Orb | 2 Ray', '1d2: 1 Burning | 2 Icy'],
    [
      table('d4|Name|Details|d4|Name|Details', '1|A|a|3|C|c', '2|B|b|4|D|d'),
      '1d4: 1 A: a | 2 B: b | 3 C: c | 4 D: d',
    ],
  ]);

  it('offers the other reading either way', () => {
    const [described, seasons] = ['Name|Description', 'Spring|Winter'].map((header) =>
      table(`d1|${header}`, '1|Fair|Sleet'),
    );
    expect(readAs(described ?? '', 'A table for each column').tables.map(summary)).toEqual([
      '1d1: 1 Fair',
      '1d1: 1 Sleet',
    ]);
    expect(readAs(seasons ?? '', 'One row across the columns').tables.map(summary)).toEqual([
      '1d1: 1 Fair: Sleet',
    ]);
  });
});

describe('each column of rolls makes a table', () => {
  const both = ['1d4: 1..3 Cross | 4 Tooth', '1d100: 1..10 Stone | 11..90 Cross | 91..100 Tooth'];
  reads([
    [
      table('**Low: d4**|**High: d%**|**Charm**', ' |1–10|Stone', '1–3|11–90|Cross', '4|91–00|Tooth'),
      ...both,
    ],
    [table('d4|d100|Charm', '—|01-10|Stone', '1-3|11-90|Cross', '4|91-100|Tooth'), ...both],
    [table('Charm|Low (d4)|High (d100)', 'Stone|-|1-10', 'Cross|1-3|11-90', 'Tooth|4|91-100'), ...both],
    [table('d4|Charm|d100', '-|Stone|1-10', '1-3|Cross|11-90', '4|Tooth|91-100'), ...both],
    [table('Minor|Major|Charm', '—|1-10|Stone', '1-3|11-90|Cross', '4|91-100|Tooth'), ...both],
    [
      table('B: 1d4|X: d%|Charm|B: 1d4|X: d%|Charm', ' |1-10|Stone|4|91-00|Tooth', '1-3|11-90|Cross| | | '),
      ...both,
    ],
    [
      table('Day|Night|Who', '1|-|A', '2|1|B', '3|2|C', '-|3|D'),
      '1d3: 1 A | 2 B | 3 C',
      '1d3: 1 B | 2 C | 3 D',
    ],
    ['B: 1d4,X: d%,Charm / ,1-10,Stone / 1-3,11-90,Cross / 4,91-00,Tooth', ...both],
    ['d4\td100\tCharm / –\t1-10\tStone / 1-3\t11-90\tCross / 4\t91-00\tTooth', ...both],
  ]);

  it('names each after its die', () => {
    expect(namesOf(`## Charms\n${table('Low: d2|d4|Charm', '1|1-3|Cross', '2|4|Tooth')}`)).toEqual([
      'Charms: Low',
      'Charms: 1d4',
    ]);
  });
});

describe('halves are one table, headed or not', () =>
  reads([
    [table('d4|Beard| | ', '1|A|3|C', '2|B|4|D'), '1d4: 1 A | 2 B | 3 C | 4 D'],
    [table('d6|Beard| | | | ', '1|A|3|C|5-6|E', '2|B|4|D| | '), '1d6: 1 A | 2 B | 3 C | 4 D | 5..6 E'],
    [table('d4|Beard|d4| ', '1|A|3|C', '2|B|4|D'), '1d4: 1 A | 2 B | 3 C | 4 D'],
    ['d4,Beard,,, / 1,A,,3,C / 2,B,,4,D', '1d4: 1 A | 2 B | 3 C | 4 D'],
    ['d3,Beard / 1,A,3,C / 2,B', '1d3: 1 A | 2 B | 3 C'],
  ]));

describe('the true header may be the second row', () => {
  const rows = ['2-4|Heron', '5-8|Foam'];
  const omens = '2d4: 2..4 Heron | 5..8 Foam';
  reads([
    [table('River omens| ', '**2d4**|**Omen**', ...rows), omens],
    [table('Omens|Omens', '2d4|Omen', ...rows), omens],
    [table('Table 3|River', '2d4|Omen', ...rows), omens],
    [table('Omens (2d4)| ', 'Roll|Result', ...rows), omens],
    ['River omens, / 2d4,Omen / 2-4,Heron / 5-8,Foam', omens],
  ]);

  it.each([
    [table(' |Sky| ', 'd1|Day|Night', '1|Sun|Moon'), ['Sky: Day', 'Sky: Night']],
    [table('d1|Sky| ', ' |Day|Night', '1|Sun|Moon'), ['Sky: Day', 'Sky: Night']],
    [table(' |Day| |Night', 'd1|Who|Mood|Who', '1|Ox|Sad|Owl'), ['Day Who', 'Day Mood', 'Night Who']],
  ])('names the columns of %j', (text, names) => expect(namesOf(text)).toEqual(names));
});

describe('a table that is looked up is passed over', () => {
  const dogs = `\n## Dog\n\n${table('d4|Dog', '1-3|Terrier', '4|Lurcher')}`;
  const levels = table('Level|XP|Title', '1|0|Baiter', '2|1,400|Trapper');
  reads(
    [
      levels + dogs,
      `## Ratter (d6)\n${levels}${dogs}`,
      table('Caster level|Spells', '1-2|One', '3-4|Two') + dogs,
      table('STR|Melee', '3-8|-1', '9-18|None') + dogs,
      table('Item|Cost|Weight', 'Rope|1 gp|10', 'Pole|2 gp|8') + dogs,
      'Lvl,XP,Title / 1,0,Baiter / 2,1400,Trapper /  / d4,Dog / 1-3,Terrier / 4,Lurcher',
      'Level XP Title / 1 0 Baiter / 2 1400 Trapper /  / Dog (d4) / 1-3 Terrier / 4 Lurcher',
    ].map((text) => [text, '1d4: 1..3 Terrier | 4 Lurcher']),
  );
  waits([[levels, 'looked up by “Level”']]);

  it('can be read after all', () => expect(readAs(levels + dogs, 'Read it too').tables).toHaveLength(2));
});

describe('a table with no column of rolls is even odds', () => {
  const other = `\n## Sky\n\n${table('d1|Sky', '1|Grey')}`;
  reads([
    [table('Sign', 'Hen', '3 Ladles'), '1d2: 1 Hen | 2 3 Ladles'],
    [
      `## Signs (d4)\n\nPick one.\n\n${table('Sign', 'Hen', 'Boot')}${other}`,
      '1d4: 1..2 Hen | 3..4 Boot',
      '1d1: 1 Grey',
    ],
    [`## Signs\n\n${table('Sign', 'Hen', 'Boot')}${other}`, '1d1: 1 Grey'],
    [table('Name|Description', 'Hen|Wet', 'Boot|Old'), '1d2: 1 Hen: Wet | 2 Boot: Old'],
    [`# Names (d4)\n${table(' | ', 'Al|Bo', 'Cy|Di')}`, '1d4: 1 Al | 2 Bo | 3 Cy | 4 Di'],
  ]);
});

describe('ruled lines are borders', () => {
  const wells = '1d6: 1..3 Black water | 4..6 A ladder with no rungs';
  reads([
    [
      '+---+---+ / | d6 | Find | / +===+===+ / | 1–3 | Black water | / +---+---+ / | 4–6 | A ladder | / |  | with no rungs | / +---+---+',
      wells,
    ],
    [
      '+---+---+ / | d6 | Find | / +:--+---+ / | 1-3 | Black water | / | 4-6 | A lad- | / | | der with no rungs | / +---+---+',
      wells,
    ],
    ['+---+---+ / | 1-3 | Black water | / +---+---+ / | 4-6 | A ladder with no rungs | / +---+---+', wells],
    [
      '┌──┬──┐ / │d6│Find│ / ├──┼──┤ / │1-3│Black water│ / ├──┼──┤ / │ │A ladder│ / │4-6│with no rungs│ / └──┴──┘',
      wells,
    ],
    ['| d6 | Find | / |----+----| / | 1-3 | Black water | / | 4-6 | A ladder with no rungs |', wells],
    [
      'Wells: / ``` / +---+---+ / | d6 | Find | / +---+---+ / | 1-3 | Black water | / | 4-6 | A ladder with no rungs | / +---+---+ / ```',
      wells,
    ],
  ]);
});

describe('a weight is the number that it spells', () => {
  reads([
    ['Weight,Bird / 3.0,Coot / 1.00,Grebe', '1d4: 1..3 Coot | 4 Grebe'],
    ['Bird,Weight / Coot,1.5 / Grebe,.5', '1d4: 1..3 Coot | 4 Grebe'],
    ['Weight;Bird / 0,75;Coot / 0,25;Grebe', '1d4: 1..3 Coot | 4 Grebe'],
    ['Weight\tBird / 1e1\tCoot / 6.0E+00\tGrebe', '1d16: 1..10 Coot | 11..16 Grebe'],
    [table('Weight|Bird', '3e-1|Coot', '0|Dodo', '1e-1|Grebe'), '1d4: 1..3 Coot | 4 Grebe'],
    ['Bird,Weight / Coot,3 / Grebe,1 / Total,4', '1d4: 1..3 Coot | 4 Grebe'],
    ['Weight,Bird / 3e6,Coot / 1e6,Grebe', '1d4: 1..3 Coot | 4 Grebe'],
    ['Weight,Bird / 60,Coot / 6,Grebe', '1d66: 1..60 Coot | 61..66 Grebe'],
    ['Weight,Bird / 18,Coot / 1,Grebe', '1d19: 1..18 Coot | 19 Grebe'],
    ['Bird,Probability / Coot,0.75 / Grebe,0.25', '1d4: 1..3 Coot | 4 Grebe'],
  ]);
  waits([
    ['Weight,Bird / 3,Coot / lots,Grebe / 1,Rail', '“lots”'],
    ['Bird,Weight / Coot,#DIV/0! / Grebe,1', '“#DIV/0!”'],
  ]);
});

describe('percents after the names are their odds', () => {
  const shares = '1d100: 1..70 Orc | 71..100 Ogre';
  reads([
    ['Monster,% / Orc,70 / Ogre,30', shares],
    ['Monster\tChance / Orc\t70% / Ogre\t30%', shares],
    ['Orc;70% / Ogre;30%', shares],
    [table('Monster|%', 'Orc|70', 'Ogre|30'), shares],
    ['Monster % / Orc 70% / Ogre 30%', shares],
    ['Orc (70%) / Ogre (30%)', shares],
    ['Rain 50% / Sun / Fog 20%', '1d3: 1 Rain 50% | 2 Sun | 3 Fog 20%'],
    ['Loot,% / Tin,70 / Lead,60', 'chances: 70% Tin | 60% Lead'],
    ['Monster,% / Orc,87.5 / Ogre,12.5', '1d8: 1..7 Orc | 8 Ogre'],
  ]);

  it('offers a chance for each line too', () => {
    expect(readAs(lines('Orc,70% / Ogre,30%'), 'A chance for each line').tables.map(summary)).toEqual([
      'chances: 70% Orc | 30% Ogre',
    ]);
  });
});

describe('a row whose roll became a date stays, to be mended', () => {
  it.each([
    ['Roll,Result / 1,Ox / 2,Elk / 5-Mar,Boar / 6,Hare', '1d6: 1 Ox | 2 Elk | ? Boar | 6 Hare'],
    ['Roll,Result / 1,Ox / 2 to 4,Elk / 6-May,Boar', '1d6: 1 Ox | 2..4 Elk | ? Boar'],
    ['2-Jan\tOx / 3/8/2024\tElk', '1d8: ? Ox | ? Elk'],
    [table('d6|Beast', '1-2|Ox', 'Mar-06|Boar'), '1d6: 1..2 Ox | ? Boar'],
  ])('%j', (text, expected) => {
    const { tables, problems } = readTables(lines(text));
    expect(tables.map(summary)).toEqual([expected]);
    expect(problems[0]).toEqual({
      kind: 'unreadable',
      table: tables[0]?.id,
      row: expect.any(String),
      message: expect.stringContaining('is a date'),
    });
  });

  it('takes the gap beside it in one click', () => {
    const { tables, problems } = readTables(lines('1,Ox / 2,Elk / 5-Mar,Boar / 6,Hare'));
    const repairs = problems.flatMap((problem) => repairsFor(problem, tables));
    expect(repairs.map(({ apply }) => summary(apply()[0]))).toEqual([
      '1d6: 1 Ox | 2 Elk | 3..5 Boar | 6 Hare',
    ]);
  });
});

describe('a header is no row', () => {
  it.each(['Monster / Orc / Ogre', 'BEASTS / Orc / Ogre', 'Roll Result / Orc / Ogre'])('%j', (text) =>
    expect(summary(onlyTable(lines(text)))).toBe('1d2: 1 Orc | 2 Ogre'),
  );
  reads([
    ['Treasure / Monster / Empty', '1d3: 1 Treasure | 2 Monster | 3 Empty'],
    ['d2,Result / 1,Mud / 2,Fog / Roll,Result', '1d2: 1 Mud | 2 Fog'],
  ]);
  waits([
    ['Roll,Result', 'is a header'],
    ['Finds / d6\tResult', 'is a header'],
    [table('d6|Result'), 'No table'],
  ]);

  it('asks about the first cell of a file with one column', () => {
    const { problems } = readTables(lines('Quarry / Orc / Ogre'), { name: 'hunt.csv' });
    expect(problems).toMatchObject([{ message: expect.stringContaining('“Quarry”, may be a title') }]);
  });
});

it.each([
  ['loot.xlsx', 'PK\x03\x04\x14\0\uFFFD'],
  ['', 'PK\x03\x04\x14\0\uFFFD'],
  ['loot.xls', '\uFFFD\uFFFD\x11\0'],
])('asks for a workbook (%j) to be saved as CSV', (name, text) => {
  expect(readTables(text, { name }).problems).toMatchObject([
    { message: expect.stringContaining('save it as CSV') },
  ]);
});
