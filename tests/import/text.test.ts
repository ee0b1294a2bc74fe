import { describe, expect, it } from 'vitest';
import { readTables } from '../../src/import';
import { faultsOf, lines, onlyTable, reads, soundTables, summary } from './reading';

describe('00 and 0 are the top of the die', () =>
  reads([
    ['01-90 Reeds / 91-00 Hag', '1d100: 1..90 Reeds | 91..100 Hag'],
    ['01-99 Reeds / 00 Hag', '1d100: 1..99 Reeds | 100 Hag'],
    ['d% / 01–50 Reeds / 51–00 Hag', '1d100: 1..50 Reeds | 51..100 Hag'],
    ['d10 / 1-9 Reeds / 0 Hag', '1d10: 1..9 Reeds | 10 Hag'],
    ['1-8 Reeds / 9-0 Hag', '1d10: 1..8 Reeds | 9..10 Hag'],
  ]));

describe('ranges are read however they are written', () =>
  reads([
    ['2–4 Eels / 1,5,6 Frogs', '1d6: 2..4 Eels | 1,5..6 Frogs'],
    ['2 — 4 Eels / 1, 5 or 6 Frogs', '1d6: 2..4 Eels | 1,5..6 Frogs'],
    ['1 or 2 Mud / 3 to 6 Fog', '1d6: 1..2 Mud | 3..6 Fog'],
    ['1,2 Mud / 3,4 Fog / 5,6 Rain', '1d6: 1..2 Mud | 3..4 Fog | 5..6 Rain'],
    ['1--3 Mud / 4--6 Fog', '1d6: 1..3 Mud | 4..6 Fog'],
    ['1) Mud / 2. Fog / 3: Rain', '1d3: 1 Mud | 2 Fog | 3 Rain'],
    ['1 - 3 newts / 2 - Fog / 3 - Rain', '1d3: 1 3 newts | 2 Fog | 3 Rain'],
    ['**1-3** Mud / **4-6** Fog', '1d6: 1..3 Mud | 4..6 Fog'],
    ['1d4-3 / -2 to -1 Ebb / 0-1 Flood', '1d4-3: -2..-1 Ebb | 0..1 Flood'],
    ['1d6−3 / -2--1 Ebb / 0 Slack / +1 to +3 Flood', '1d6-3: -2..-1 Ebb | 0 Slack | 1..3 Flood'],
    ['2d6 / <=4 Flee / 5-9 Wait / 10+ Charge', '2d6: 2..4 Flee | 5..9 Wait | 10..12 Charge'],
    ['2d6 / 4 or less Flee / 5-9 Wait / >9 Charge', '2d6: 2..4 Flee | 5..9 Wait | 10..12 Charge'],
    ['2d6 / 6- Miss / 7-9 Graze / 10 or more Hit', '2d6: 2..6 Miss | 7..9 Graze | 10..12 Hit'],
  ]));

describe('the die is the one named, or the one that the rows cover', () =>
  reads([
    ['2d6 / 2 Wyrm / 3-11 Rats / 12 Lich', '2d6: 2 Wyrm | 3..11 Rats | 12 Lich'],
    ['Lairs (2D6) / 2-7 Wyrm / 8-12 Lich', '2d6: 2..7 Wyrm | 8..12 Lich'],
    ['3-10 Wyrm / 11-18 Lich', '3d6: 3..10 Wyrm | 11..18 Lich'],
    ['Sky, d6 / 1-3 Rain, cold / 4-6 Sun, hot', '1d6: 1..3 Rain, cold | 4..6 Sun, hot'],
    ['d66 / 11-36 Mud / 41-66 Fog', 'd66: 11..36 Mud | 41..66 Fog'],
    ['11-36 Mud / 41-66 Fog', 'd66: 11..36 Mud | 41..66 Fog'],
  ]));

describe('a number inside a row starts no row', () =>
  reads([
    ['d4 / 1 A pole, / 10 feet long / 2-4 Mud', '1d4: 1 A pole, 10 feet long | 2..4 Mud'],
    ['d6 / 1 A band of / 2 newts / 2-6 Mud', '1d6: 1 A band of 2 newts | 2..6 Mud'],
    ['d6 / 1-3 Mud / 4-6 A chest holding / 200 gp', '1d6: 1..3 Mud | 4..6 A chest holding 200 gp'],
    ['1. A chest, with a / 50% risk / 2. Mud', '1d2: 1 A chest, with a 50% risk | 2 Mud'],
    ['1 Ogre with 2 Heads / 2 Hag with 3 Eyes', '1d2: 1 Ogre with 2 Heads | 2 Hag with 3 Eyes'],
    ['1: Level 3: the pit / 2: Room 2. Empty', '1d2: 1 Level 3: the pit | 2 Room 2. Empty'],
  ]));

describe('rows run on along a line', () =>
  reads([
    [
      '1-2: Armorer 3-4: Tavern 5: Bowyer (2 floors) 6: Smith',
      '1d6: 1..2 Armorer | 3..4 Tavern | 5 Bowyer (2 floors) | 6 Smith',
    ],
    ['1-2 Cooper 3-5 Inn 6 Smith', '1d6: 1..2 Cooper | 3..5 Inn | 6 Smith'],
    ['1. Cooper 2. Inn 3-5: Dyer 6: Smith', '1d6: 1 Cooper | 2 Inn | 3..5 Dyer | 6 Smith'],
    [
      '1-2: Cooper 3-4: Rope / Walk 5: Dyer 6: / Smith',
      '1d6: 1..2 Cooper | 3..4 Rope Walk | 5 Dyer | 6 Smith',
    ],
    ['Trades d6: 1-3: Coopers, 4-6: Dyers.', '1d6: 1..3 Coopers | 4..6 Dyers'],
  ]));

describe('dice in a row are rolled, and everything else is text', () =>
  reads([
    ['1-3 1d6 − 2 pearls / 4-6 2d4×10 gp', '1d6: 1..3 {1d6-2} pearls | 4..6 {2d4x10} gp'],
    ['1 1d4 * 10,000 sp / 2 d6gp and (1d6+1)x10 ft', '1d2: 1 {1d4x10000} sp | 2 {1d6}gp and {(1d6+1)x10} ft'],
    ['1 Room D4 / 2 A 3d map', '1d2: 1 Room D4 | 2 A 3d map'],
    ['1 <img src=x onerror=alert(1)> / 2 {braces}', '1d2: 1 <img src=x onerror=alert(1)> | 2 {{braces}}'],
    ['1 An open { / 2 {two-words}', '1d2: 1 An open {{ | 2 {{two-words}}'],
  ]));

describe('percentages give each line its own chance', () =>
  reads([
    ['40% silver / 90% copper', 'chances: 40% silver | 90% copper'],
    ['Hoard / 25 % 1d6 x 1000 Tin / 75% - 2 Maps', 'chances: 25% {1d6x1000} Tin | 75% 2 Maps'],
  ]));

describe('a bare list is even odds', () =>
  reads([
    ['Mud / Fog / Rain', '1d3: 1 Mud | 2 Fog | 3 Rain'],
    ['3 newts / A wolf / 10 rats', '1d3: 1 3 newts | 2 A wolf | 3 10 rats'],
    ['Omens: / - Crows / - Smoke', '1d2: 1 Crows | 2 Smoke'],
    ['Omens / d6 / Crows / Smoke', '1d6: 1..3 Crows | 4..6 Smoke'],
  ]));

describe('flaws are reported, and the table is returned as written', () => {
  it('reports a gap and an overlap together', () => {
    const text = lines('d6 / 1-2 Ox / 4-5 Elk / 5-6 Boar');
    expect(faultsOf(text)).toEqual([
      ['gap', [3, 3]],
      ['overlap', [5, 5]],
    ]);
    expect(summary(readTables(text).tables[0])).toBe('1d6: 1..2 Ox | 4..5 Elk | 5..6 Boar');
  });

  it.each([
    ['d4 / 1-2 Rain / 3-4 Sun / 5-6 Hail', [['unreachable', [5, 6]]]],
    ['1-3 Ox / 4 Elk / 4 Boar / 5-6 Hare', [['overlap', [4, 4]]]],
    ['1-10: Ox 12: Elk 13-20: Boar', [['gap', [11, 11]]]],
    ['1 or 4 Ox / 5 to 6 Elk', [['gap', [2, 3]]]],
    ['1-50 Ox / 51-97 Elk', [['gap', [98, 100]]]],
    ['12.5% tin / 90% lead', [['unreadable']]],
  ])('%s', (text, faults) => expect(faultsOf(lines(text))).toEqual(faults));
});

describe('titles', () => {
  it.each([
    ['Finds / d4 Thing / 1 A pole, / 10 feet long / 2-4 Mud', 'Finds'],
    ['d4 Finds / 1 Pole / 2-4 Mud', 'Finds'],
    ['Finds (d4) / Roll when they dig. / 1 Pole / 2-4 Mud', 'Finds'],
    ['# Finds / 1 Pole / 2-4 Mud', 'Finds'],
    ['20 Finds / 1 Pole / 2-4 Mud', '20 Finds'],
  ])('%s', (text, name) => expect(onlyTable(lines(text)).name).toBe(name));

  it('names an untitled table after its file', () => {
    const { tables } = readTables('1 Mud\n2 Fog', { name: 'Bog finds.txt' });
    expect(tables).toMatchObject([{ id: 'my-bog-finds', name: 'Bog finds' }]);
  });

  it.each(['\n', '\n\n'])('parts two tables at the second title, and keeps a footnote (%j)', (gap) => {
    const text = [
      'Sky (d4)',
      '1-2 Rain*',
      '3-4 Sun',
      '*Cold in winter',
      'Wind (d2)',
      '1 Calm',
      '2 Gale',
    ].join(gap);
    const tables = soundTables(text);
    expect(tables.map(summary)).toEqual(['1d4: 1..2 Rain* | 3..4 Sun', '1d2: 1 Calm | 2 Gale']);
    expect(tables).toMatchObject([{ name: 'Sky', note: '*Cold in winter' }, { name: 'Wind' }]);
  });
});

describe('a ward', () => {
  const rows =
    '1-40: Cooper  41-60: Inn (2 floors)\n\n61-97: Dyer - (blue) 98-100: Smith 99-100: Garrison  100: Shrine';
  const heading = '4. Dyers’ Ward – VATS - Crest: Blue hand\n\nPP: 1 in 8 - FC: 2 in 6\n\nEstablishments\n\n';

  it.each([rows, heading + rows])('keeps every run-on row and reports the overlap', (text) => {
    expect(readTables(text).tables.map(summary)).toEqual([
      '1d100: 1..40 Cooper | 41..60 Inn (2 floors) | 61..97 Dyer - (blue) | 98..100 Smith | 99..100 Garrison | 100 Shrine',
    ]);
    expect(faultsOf(text)).toEqual([
      ['overlap', [99, 100]],
      ['overlap', [100, 100]],
    ]);
  });

  it('takes its number, name and heading from the lines above', () => {
    expect(readTables(heading + rows).tables[0]?.ward).toEqual({
      number: 4,
      name: 'Dyers’ Ward',
      heading: 'VATS - Crest: Blue hand\nPP: 1 in 8 - FC: 2 in 6',
    });
  });

  it('is told from the next ward', () => {
    const { tables } = readTables(`${heading}${rows}\n\n${heading.replace('4.', '5.')}${rows}`);
    expect(tables.map(({ ward, rows }) => [ward?.number, rows.length])).toEqual([
      [4, 6],
      [5, 6],
    ]);
  });
});

describe('creatures', () => {
  it.each([
    ['[5HD/2-8NA/MM]', { hd: '5', number: '2-8', book: 'MM' }],
    ['[6–8HD, 1NA/MM2]', { hd: '6-8', number: '1', book: 'MM2' }],
    ['[4HD/NA1-2/FF]', { hd: '4', number: '1-2', book: 'FF' }],
    ['[5HD/1-2NAMM2]', { hd: '5', number: '1-2', book: 'MM2' }],
    ['[1/2HD/2d4NA]', { hd: '1/2', number: '2d4' }],
    ['[1-2NA/BH]', { number: '1-2', book: 'BH' }],
    ['[Var HD/1-4/BH][20%] B/I/O', { hd: 'var', number: '1-4', book: 'BH', lair: 20, places: 'BIO' }],
    ['[2HD/1NA/FF] I', { hd: '2', number: '1', book: 'FF', places: 'I' }],
  ])('%s', (figures, creature) => {
    const [row] = onlyTable(`1-3. Newt, Giant ${figures} 4-6. Mud`).rows;
    expect(row).toEqual({ id: 'newt-giant', range: [1, 3], text: 'Newt, Giant', creature });
  });

  it('reports figures that cannot be read', () => {
    expect(faultsOf('1 Newt [5HD/8-2NA/MM]\n2 Mud')).toEqual([['unreadable']]);
    expect(faultsOf('1 Newt [5HD/some/1NA]\n2 Mud')).toEqual([['unreadable']]);
  });
});

describe('a table inside a row becomes a table of its own', () => {
  it.each([
    ['1-2. Mud 3-4. Newt (d4) 1-3. Red 4. Blue 5-6. Fog', '1d4: 1..3 Red | 4 Blue'],
    ['1-2. Mud 3-4. Newt a. Red b. Blue 5-6. Fog', '1d2: 1 Red | 2 Blue'],
    ['1-2: Mud 3-4: Newt 1-2) Red 3-4) Blue 5-6: Fog', '1d4: 1..2 Red | 3..4 Blue'],
    ['1-2. Mud / 3-4. Newt** / 1. Red / 2. Blue / 5-6. Fog', '1d2: 1 Red | 2 Blue'],
    ['1-2. Mud 3-4. Newt (d2) Red [1HD/1NA/MM] Blue [2HD/1NA/MM] 5-6. Fog', '1d2: 1 Red | 2 Blue'],
    ['1-2\tMud / 3-4\tNewt (d2) 1. Red 2. Blue / 5-6\tFog', '1d2: 1 Red | 2 Blue'],
  ])('%s', (text, inner) => {
    expect(soundTables(lines(text)).map(summary)).toEqual([
      '1d6: 1..2 Mud | 3..4 Newt: {my-newt} | 5..6 Fog',
      inner,
    ]);
  });

  it('hands the row’s places to its creatures', () => {
    const [, newts] = soundTables('1-3. Newt (d2) I/B 1) Red [1HD/1NA/MM] 2) Blue [2HD/1NA/MM] O 4-6. Fog');
    expect(newts?.rows.map(({ creature }) => creature?.places)).toEqual(['IB', 'O']);
  });

  it('has its own flaws reported', () => {
    const { problems } = readTables('1-3. Newt (d6) 1-3. Red 3-6. Blue 4-6. Fog');
    expect(problems).toMatchObject([{ kind: 'overlap', table: 'my-newt', range: [3, 3] }]);
  });
});

it('reads the same through a byte order mark, CRLF, non-breaking spaces and a code fence', () => {
  const clean = 'Finds\nd6\n1-2 Mud\n3-6 2d4 newts\n';
  for (const text of [
    `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    clean.replaceAll(' ', '\u00A0'),
    `\`\`\`\n${clean}\`\`\`\n`,
  ])
    expect(readTables(text)).toEqual(readTables(clean));
});
