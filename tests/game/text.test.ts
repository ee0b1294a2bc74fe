import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record } from '../../src/engine';
import { isWithin } from '../../src/engine/dice/path';
import { plain } from '../../src/engine/roll';
import { game } from '../../src/game';
import { allLines, displaySchema } from '../../src/game/core/display';
import { effectsOf } from '../../src/game/core/rolls';
import { describeThrow, throwsByLine } from '../../src/game/core/throws';
import { clockTime } from '../../src/game/core/words';
import { isReactionLine } from '../../src/game/encounter';
import { NOTHING } from '../support/givens';
import { library } from '../support/library';
import { clock, roll, throwAt, under, upTo } from '../support/rolls';

const describe = (made) => effectsOf(library, game.rollDefinitionOf({ move: made.roller }), made);
const shown = (...request) => describe(roll(...request)).display;
const lineOf = ({ lines }, label) => allLines(lines).find((line) => line.label === label);

const SAAN = 'creature/humanoids/marsh-humanoids';

test('an empty hoard says so', () => {
  expect(shown('rollHoard', { type: 'B' }, NOTHING).headline).toBe('No treasure: the hoard is empty');
});

test('gems of one value are listed together, and coins count at 10 sp and 50 cp', () => {
  const gems = {
    gems: 1,
    'gems/number': 5,
    ...under('gems', {
      1: 6,
      2: 16,
      3: 15,
      4: 6,
      5: 6,
      ...Object.fromEntries(upTo(5).map((n) => [`${n}/step`, 2])),
    }),
  };
  const coins = { copper: 1, 'copper/number': 5000, silver: 1, 'silver/number': 2000 };
  const display = shown('rollHoard', { type: 'B' }, { ...NOTHING, ...gems, ...coins });
  expect(lineOf(display, 'Gems').detail.replaceAll('\u00a0', ' ')).toMatch(
    /^\D+ \(500 gp\), \D+ \(100 gp\), \D+ \(100 gp\), 2 × 100 gp$/,
  );
  expect(display.headline).toBe('A hoard worth 1,200 gp');
});

test('a failed check shows its die and its chance', () => {
  expect(describeThrow(throwAt(roll('rollHoard', { type: 'A-land' }, { gold: 62 }), 'gold'))).toBe(
    '62 against 35%, none',
  );
});

test('T12: a poison names its disguise and asks for an odd feature', () => {
  const potion = under('magic/potion/1', { potion: 81, 'potion/poison/disguise': 41 });
  const { holds } = describe(roll('rollHoard', { type: 'D' }, { magic: 1, ...potion }));
  const line = holds.find(({ goods }) => goods?.name === 'Poison').goods;
  expect(line).toMatchObject({ look: 'a potion', told: 'Potion of Healing' });
  expect(line.detail).toMatch(/Potion of Healing.*odd feature/);
});

test('an encounter leads with who is met, and lists each modifier of its reaction', () => {
  const group = under(`${SAAN}/saan`, {
    number: 23,
    lair: 100,
    occupation: 93,
    'occupation/house-hunting-party/affiliation': 4,
  });
  const display = shown(
    'rollMarshEncounter',
    { terrain: 'marshland', party: { charisma: 10 } },
    { creature: 51, [SAAN]: 51, ...group, reaction: 38 },
  );
  expect(display.headline).toBe('23 Saan, hunting party of House Jin');
  expect(lineOf(display, 'Reaction')).toMatchObject({
    text: 'Wary, and inclined to distrust the party',
    detail: 'rolled 38, +5 charisma = 43',
    standIn: true,
  });
});

test('M7: a lair’s mounts are stabled', () => {
  const given = { creature: 51, [SAAN]: 51, ...under(`${SAAN}/saan`, { number: 23, lair: 1 }) };
  expect(lineOf(shown('rollMarshEncounter', { terrain: 'marshland' }, given), 'Mounts').text).toMatch(
    /stabled$/,
  );
});

test('C10: every patrol mentions the Justiciar, and a hostile one arrests', () => {
  const display = shown('rollCityEncounter', { ward: 1 }, { establishment: 99, reaction: 10 });
  expect(lineOf(display, 'Patrol').detail).toMatch(/Justiciar/);
  expect(lineOf(display, 'Reaction').text).toMatch(/arrest/);
});

test.each([
  [6, 1, true],
  [1, 6, false],
  [1, 1, false],
])('E1: with surprise dice %i and %i, a free attack is %s', (party, opposition, isFree) => {
  const display = shown('rollCityEncounter', { ward: 1 }, under('surprise', { party, opposition }));
  expect(lineOf(display, 'Distance').text.includes('free attack')).toBe(isFree);
});

test('quiet checks share one line, and a day’s march another', () => {
  const quiet = Object.fromEntries(
    upTo(4).flatMap((n) => [
      [`period/${n}/check`, 6],
      [`period/${n}/weather/1/way`, 2],
    ]),
  );
  const display = shown('travel', { terrain: 'forest', time: clock(6), weather: 1, until: 'day' }, quiet);
  expect(lineOf(display, 'Checks').text).toBe('4 quiet periods');
  expect(display.headline).toMatch(/^Quiet: 12 miles/);
});

test('the clock reads as a referee says it', () => {
  expect([clock(0), clock(6), clock(12), clock(14, { minute: 5 })].map(clockTime)).toEqual([
    'midnight',
    '6 am',
    'noon',
    '2:05 pm',
  ]);
});

const party = { charisma: 12, guide: true, members: [{ name: 'Orm', ac: 4 }] };
const now = { time: clock(22), weather: 9, party };
const GROUNDS = ['marshland', 'forest', 'agricultural', 'ocean'].flatMap((terrain) => [
  { terrain },
  { terrain, via: 'water' },
]);

test.each([
  ...['A-water', 'F', 'H3'].map((type) => ['rollHoard', { type }]),
  ['stockLevel', { level: 12, rooms: 4 }],
  ['nextTurn', { level: 3, ...now }],
  ['rollCityEncounter', { ward: 1, party }],
  ['spendHours', { ward: 7, hours: 12, ...now }],
  ['callPatrol', { ward: 1 }],
  ...GROUNDS.map((ground) => ['rollMarshEncounter', { ...ground, hour: 2, camped: true, party }]),
  ['travel', { terrain: 'forest', until: 'day', rerolls: [4], ...now }],
])(
  '%s %j: every line is in words, has a path of its own, and rerolls the dice that it shows',
  (roller, inputs) => {
    const faults = new Set();
    for (const seed of upTo(150)) {
      const made = record(library, { roller, inputs, seed: `${seed}` });
      const { display, holds = [] } = plain(describe(made));
      const lines = allLines(display.lines);
      const words = [
        display.place,
        display.headline,
        display.brief,
        ...lines.flatMap(({ text, detail }) => [text, detail]),
      ].join(' ');
      if (!displaySchema.safeParse(display).success) faults.add('it could not be stored');
      if (/undefined|NaN|\[object|[{}]/.test(words)) faults.add(words);
      if (new Set(lines.map(({ path }) => path)).size < lines.length) faults.add('two lines share a path');
      for (const [line, throws] of throwsByLine(display.lines, made.throws)) {
        const own = [line.path, ...(line.otherPaths ?? [])];
        for (const { path } of throws)
          if (!own.some((part) => isWithin(path, part))) faults.add(`${path} has no line`);
      }
      for (const { path, one } of holds.filter(({ hitPoints }) => hitPoints?.length))
        if (!lines.find((line) => line.path === path)?.dice) faults.add(`${one} hides its dice`);
      for (const id of lines.flatMap(({ rulings = [] }) => rulings))
        if (!library.rulings.has(id)) faults.add(id);
    }
    expect([...faults]).toEqual([]);
  },
);

test.each([
  [11, 6, 'customer of the weapon customization shop'],
  [59, 6, 'customer of the crossbows shop'],
  [3, 6, 'customer of the tavern'],
  [49, 1, 'owner of the alchemist’s shop'],
  [3, 12, 'owed money by the tavern'],
  [7, 12, 'collecting a debt at a private house'],
  [7, 3, 'servant at a private house'],
  [100, 6, 'worshipper at the Temple of Iospha'],
])('someone from Ward 1’s row %i, with tie %i, is “%s”', (establishment, tie, words) => {
  const given = { establishment, tie, people: 20, 'people/emberi/number': 1 };
  expect(shown('rollCityEncounter', { ward: 1 }, given).headline).toBe(`1 Emberi, ${words}`);
});

test.each(['evening-format-1', 'campaign-format-2'])(
  'the sum of each reaction stored in %s goes with its dice',
  (name) => {
    const reactions = [];
    JSON.parse(readFileSync(`tests/store/fixtures/${name}.json`, 'utf8'), (_, value) => {
      if (value?.label === 'Reaction' && value.detail) reactions.push(value);
      return value;
    });
    expect(reactions.length).toBeGreaterThan(0);
    expect(reactions.filter((line) => !isReactionLine(line))).toEqual([]);
  },
);

test('only a reaction’s detail is a sum that goes with its dice', () => {
  const { lines } = shown('rollCityEncounter', { ward: 1 }, { establishment: 3 });
  const marked = lines.map((line) => ({ ...line, dice: true }));
  expect(marked.filter(isReactionLine).map(({ label }) => label)).toEqual(['Reaction']);
});
