import { describe, expect, it } from 'vitest';
import { lines, namesOf, onlyTable, readAs, reads, summary, table, waits } from './reading';

describe('a count that starts a line of a bare list is part of its words', () => {
  reads([
    ['Spoon / 1 earplug / Token / 2 figs / Hook', '1d5: 1 Spoon | 2 1 earplug | 3 Token | 4 2 figs | 5 Hook'],
    ['1 key / 2 figs / Twine / 3 nails / Chalk', '1d5: 1 1 key | 2 2 figs | 3 Twine | 4 3 nails | 5 Chalk'],
    ['Spoon / Token / 1 key / 2 figs / Hook', '1d5: 1 Spoon | 2 Token | 3 1 key | 4 2 figs | 5 Hook'],
    ['Pockets (d4) / 1 key / Twine / 2 figs / Chalk', '1d4: 1 1 key | 2 Twine | 3 2 figs | 4 Chalk'],
    ['spoon / 1 key / token / 2 figs / hook', '1d5: 1 spoon | 2 1 key | 3 token | 4 2 figs | 5 hook'],
    ['Rope / Chalk / 1 apple', '1d3: 1 Rope | 2 Chalk | 3 1 apple'],
    [
      'Rope / 1d6 eggs / 2-5 pears / Chalk / 1 plum',
      '1d5: 1 Rope | 2 {1d6} eggs | 3 2-5 pears | 4 Chalk | 5 1 plum',
    ],
    ['3 newts / 1 key / 2 figs / 2 nails', '1d4: 1 3 newts | 2 1 key | 3 2 figs | 4 2 nails'],
    ['# Pockets / - 1 key / - Twine / - 2 figs / - Chalk', '1d4: 1 1 key | 2 Twine | 3 2 figs | 4 Chalk'],
    [
      '1 Orcs / They are hungry. / 2 Ogres / They are not.',
      '1d2: 1 Orcs They are hungry. | 2 Ogres They are not.',
    ],
  ]);
  waits([['Spoon / 1 Earplug / Token / 2 Figs / Hook', 'may be rolls or part of the words']]);

  it('can be read as a roll instead', () => {
    expect(readAs(lines('1 Rope / Walk / 2 Dye / Works'), 'Rolls').tables.map(summary)).toEqual([
      '1d2: 1 Rope Walk | 2 Dye Works',
    ]);
  });
});

describe('the bullets under a heading with a die are its rows, and prose is not', () => {
  const noises = '1d2: 1 Drip | 2 A wheel groans';
  reads([
    [
      '# Mill /  / It is old. /  / ## Noises (d2) /  / - Drip / - A wheel groans /  / Roll again at dusk.',
      noises,
    ],
    ['## Noises, 1d2 /  / Listen at the door. /  / * Drip /  / * A wheel /   groans', noises],
    ['# Mill / - By the river / - Ruined /  / **Noises (d2)** / + *Drip* / + A wheel groans', noises],
    ['Noises d2 / ===== /  / - Drip / - A wheel groans /  / The end.', noises],
    ['## d2 Noises / - Drip / - A wheel groans /  / Notes: /  / - Be kind / - Be quick / - Be fair', noises],
    ['Noises (d2) /  / Listen. /  / - Drip / - A wheel groans /  / Roll again.', noises],
    ['# Noises (d2) / - Drip / - A wheel groans / Roll again at dusk.', noises],
    ['# Noises (d2) /  / 1 Drip /  / 2 A wheel groans /  / # Notes / - Be kind / - Be quick', noises],
    ['Noises (d2) / - Drip / - A wheel groans /  / Roll again at dusk.', noises],
    [
      '# Noises (d2) / - Drip / - A wheel groans / # Sky (d6) / 1-3 Rain / 4-6 Sun',
      noises,
      '1d6: 1..3 Rain | 4..6 Sun',
    ],
  ]);

  it('takes the name from the heading', () =>
    expect(namesOf('# Mill / ## Noises (d2) / Hark. / - A / - B')).toEqual(['Noises']));
});

describe('front matter is nothing', () => {
  it.each([
    '--- / title: Sleep / tags: /   - a /   - b / --- / # Dreams / - Teeth / - Pike',
    '--- / nav_order: 3 / ... / Dreams: / Teeth / Pike',
    '+++ / weight = 3 / +++ / Dreams / 1 Teeth / 2 Pike',
    '--- / a: 1 / ---\r / Dreams / d2,Dream / 1,Teeth / 2,Pike',
  ])('%j', (text) => {
    const dreams = onlyTable(lines(text));
    expect([dreams.name, dreams.note, summary(dreams)]).toEqual([
      'Dreams',
      undefined,
      '1d2: 1 Teeth | 2 Pike',
    ]);
  });
});

describe('a list that is numbered 1 throughout counts up', () =>
  reads([
    ['## Gossip /  / 1. A / 1. B / 1. C', '1d3: 1 A | 2 B | 3 C'],
    ['1) A /  / 1) B /    and more /  / 1) C', '1d3: 1 A | 2 B and more | 3 C'],
    ['1. A / '.repeat(9), `1d9: ${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((roll) => `${roll} A`).join(' | ')}`],
    ['# X / 1. A / 1. B / # Y / 1. C / 1. D', '1d2: 1 A | 2 B', '1d2: 1 C | 2 D'],
    ['1. Newt /    1. Red /    1. Blue / 1. Fog', '1d2: 1 Newt: {my-newt} | 2 Fog', '1d2: 1 Red | 2 Blue'],
    [`${table('d1|Sky', '1|Grey')}\n## Omens (d2)\n1. A\n1. B`, '1d1: 1 Grey', '1d2: 1 A | 2 B'],
  ]));

describe('Dice Roller’s forms work in lists', () =>
  reads([
    ['1. `dice: 2d6` sprats / 2. Weed', '1d2: 1 {2d6} sprats | 2 Weed'],
    [
      '## Net (d2) / - `dice: 1d4+1` eels / - `dice: [[Nets#^fish]]` /  / ## Fish / - Pike / - Carp /  / ^fish',
      '1d2: 1 {1d4+1} eels | 2 {my-fish}',
      '1d2: 1 Pike | 2 Carp',
    ],
    [
      `${table('dice: 1d1|Net', '1|`dice: [[Nets^fish]]`')}\n- Pike\n- Carp\n^fish`,
      '1d1: 1 {my-fish}',
      '1d2: 1 Pike | 2 Carp',
    ],
    [
      '# Net / 1. A `dice: [[Nets#^fish]]` / 2. Weed / # Fish / 1. Pike / 2. Carp / ^fish',
      '1d2: 1 A {my-fish} | 2 Weed',
      '1d2: 1 Pike | 2 Carp',
    ],
  ]));

describe('a line of treasure with no percent is always given', () => {
  const types = ['chances: 40% {1d6} buttons', 'chances: 100% {2d8} pennies', 'chances: 70% {1d4} pearls'];
  const texts = [
    '### Type Crow / * 40%: 1d6 buttons /  / ### Type Mole / * 2d8 pennies /  / ### Type Otter / * 70%: 1d4 pearls',
    'Type Crow / 40% 1d6 buttons /  / Type Mole / 2d8 pennies /  / Type Otter / 70% 1d4 pearls',
    'Type Crow / 40% 1d6 buttons / Type Mole / 2d8 pennies / Type Otter / 70% 1d4 pearls',
    '**Type Crow** /  / - 40% 1d6 buttons /  / **Type Mole** /  / - 2d8 pennies /  / **Type Otter** /  / - 70% 1d4 pearls',
    '# Type Crow / 40% 1d6 buttons / # Type Mole / 2d8 pennies / # Type Otter / - 70% 1d4 pearls',
  ];
  reads([
    ...texts.map((text): [string, ...string[]] => [text, ...types]),
    [
      '# Hoard A / - 40% Tin / - A key /  / # Hoard B / - A map / - 3 gems',
      'chances: 40% Tin | 100% A key',
      'chances: 100% A map | 100% 3 gems',
    ],
    ['Type P / 3d8 cp / 1d6 sp', 'chances: 100% {3d8} cp | 100% {1d6} sp'],
    ['Hoard / 40% A chest of / 200 gp / 10% Tin', 'chances: 40% A chest of 200 gp | 10% Tin'],
  ]);

  it.each(texts)('keeps each title in %j', (text) =>
    expect(namesOf(text)).toEqual(['Type Crow', 'Type Mole', 'Type Otter']),
  );
});

describe('a chance in six is a chance of its own', () => {
  const cell = 'chances: 67% Pallet | 50% Beans';
  reads([
    ['4-in-6 Pallet / 3-in-6 Beans', cell],
    ['Cell / 4 in 6: Pallet / 4 in 8: Beans', cell],
    ['# Cell / - 4-in-6 chance of Pallet / - 50% Beans', cell],
    ['4:6 Pallet / 3:6 Beans', cell],
    ['Chance,Find / 4-in-6,Pallet / 3 in 6,Beans', cell],
    [table('Odds|Find', '4-in-6|Pallet', '1-in-2|Beans'), cell],
    [
      'd2 / 1 A pit, with a / 2-in-6 chance of spikes / 2 Mud',
      '1d2: 1 A pit, with a 2-in-6 chance of spikes | 2 Mud',
    ],
  ]);
  waits([['1-in-1000 Grail / 1-in-2 Cup', '1-in-1000']]);

  it('says in the note what it was rounded to', () => {
    expect(onlyTable(lines('4-in-6 Pallet / 3-in-6 Beans')).note).toBe(
      'To the nearest percent, 4-in-6 is 67%.',
    );
  });
});
