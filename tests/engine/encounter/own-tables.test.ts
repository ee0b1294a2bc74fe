import { describe, expect, test } from 'vitest';
import { isHostile, plainHostility } from '../../../src/engine/encounter/hostility';
import { heads } from '../../../src/game/creatures/creature-text';
import { evenTable, shippedWith } from '../../support/packs';
import { roll } from '../../support/rolls';

const wolves = { id: 'wolves', text: '{2d6} wolves', creature: { hd: '2' } };
const inPlaceOf = (id, ...rows) => ({ library: shippedWith(evenTable(id, rows)) });
const atSea = (row, given) =>
  roll('rollMarshEncounter', { terrain: 'ocean' }, given, inPlaceOf('ocean', row)).result;

describe('a creature’s row that begins with dice', () => {
  const expectWolves = (group) => {
    expect(heads(group)).toBe('11 wolves');
    expect(group.hitPoints).toHaveLength(11);
  };

  test('gives the number met in the marsh', () => {
    expectWolves(atSea(wolves, { 'creature/wolves/dice': 11 }));
  });

  test('in the city', () => {
    const given = { establishment: 1, 'monster/wolves/dice': 11 };
    expectWolves(roll('rollCityEncounter', { ward: 1 }, given, inPlaceOf('city-monsters', wolves)).result);
  });

  test('in the dungeon, whatever the level', () => {
    const options = inPlaceOf('dungeon-monsters-1', wolves);
    const { result, throws } = roll(
      'stockLevel',
      { level: 1, rooms: 30 },
      { 'room/1/monster': 1, 'room/1/monster/creature': 1 },
      options,
    );
    const groups = result.rooms.flatMap(({ monster }) => (monster?.name === 'wolves' ? monster : []));
    expect(groups.length).toBeGreaterThan(0);
    for (const { count, hitPoints, path } of groups) {
      expect(throws.find((made) => made.path === `${path}/dice`)).toMatchObject({
        dice: '2d6',
        total: count,
      });
      expect(hitPoints).toHaveLength(count);
    }
  });

  test('and on a table of its own', () => {
    const { result } = roll(
      'rollTable',
      { table: 'my-1' },
      { 'row/wolves/dice': 11 },
      inPlaceOf('my-1', wolves),
    );
    expect(result.text).toBe('11 wolves');
    expectWolves(result.groups[0]);
  });

  test('counts the creature that it links to', () => {
    const beasts = evenTable('my-2', [{ text: 'Wolf', creature: { hd: '2', number: '1-4' } }]);
    const library = shippedWith(evenTable('ocean', ['{2d6} {my-2}']), beasts);
    expectWolves(
      roll('rollMarshEncounter', { terrain: 'ocean' }, { 'creature/row-1/dice': 11 }, { library }).result,
    );
    expectWolves(
      roll('rollTable', { table: 'ocean' }, { 'row/row-1/dice': 11 }, { library }).result.groups[0],
    );
  });

  test('brings one creature where the dice make none', () => {
    expect(heads(atSea({ ...wolves, text: '{1d4-1} wolves' }, { 'creature/wolves/dice': 0 }))).toBe('1 wolf');
  });

  test('may give a number or a range instead, but a hydra’s heads are no number met', () => {
    expect(heads(atSea({ ...wolves, text: '3 ogres' }))).toBe('3 ogres');
    expect(heads(atSea({ ...wolves, text: '2-8 ogres' }, { 'creature/wolves/number': 5 }))).toBe('5 ogres');
    const hydra = atSea({ ...wolves, text: '{1d4+4} headed hydra' }, { 'creature/wolves/dice': 7 });
    expect(hydra).toMatchObject({ count: 1, name: '7 headed hydra' });
  });
});

test.each([
  ['lizard man', 'lizard men'],
  ['wolf', 'wolves'],
  ['dwarf', 'dwarves'],
  ['human', 'humans'],
  ['shaman', 'shamans'],
  ['harpy', 'harpies'],
  ['zombie', 'zombies'],
  ['giant leech', 'giant leeches'],
  ['giant octopus', 'giant octopuses'],
  ['wild horse', 'wild horses'],
  ['fox', 'foxes'],
  ['cyclops', 'cyclopes'],
  ['lizardfolk', 'lizardfolk'],
  ['man-at-arms', 'men-at-arms'],
  ['bandit on horseback', 'bandits on horseback'],
  ['ape, carnivorous', 'apes, carnivorous'],
])('one %s and several %s, whichever the row says', (one, many) => {
  const said = (name, count) => heads({ name, count, kind: 'monster', hd: 1, creature: {} });
  for (const name of [one, many]) expect([said(name, 1), said(name, 3)]).toEqual([`1 ${one}`, `3 ${many}`]);
});

describe('a referee’s own reaction table', () => {
  const ranges = [
    [2, 2],
    [3, 5],
    [6, 8],
    [9, 11],
    [12, 12],
  ];
  const MOODS = ['Immediate attack', 'Hostile, possible attack', 'Uncertain', 'No attack', 'Friendly'];
  const react = (die, value, moods = MOODS, marks = {}) => {
    const rows = moods.map((text, index) => ({ text, range: ranges[index], hostile: marks[text] }));
    const library = shippedWith(
      evenTable('reaction', rows, { dice: '2d6' }),
      evenTable('ocean', [{ text: 'Sprat', creature: { hd: '0' } }]),
    );
    const inputs = { terrain: 'ocean', situation: [{ label: 'the situation', value }] };
    return roll('rollMarshEncounter', inputs, { reaction: die }, { library }).result.reaction;
  };

  test('is rolled on 2d6, and its words say which rows are hostile', () => {
    expect([2, 5, 7, 9, 12].map((die) => react(die, 0).hostile)).toEqual([true, true, false, false, false]);
    expect(['Unfriendly, may attack', 'Non-hostile'].map((text) => isHostile({ text }))).toEqual([
      false,
      false,
    ]);
  });

  test('a row’s mark outranks its words', () => {
    const marks = { 'Immediate attack': false, Uncertain: true };
    expect([2, 7].map((die) => react(die, 0, MOODS, marks).hostile)).toEqual([false, true]);
  });

  test('a percent modifier is that share of the die’s 11 totals', () => {
    expect(react(7, -20)).toMatchObject({ percent: -20, modifier: -2, text: 'Hostile, possible attack' });
    expect(react(7, 50)).toMatchObject({ modifier: 6, text: 'Friendly' });
  });

  test('a penalty raises the die where high is hostile', () => {
    expect(react(7, -20, MOODS.toReversed())).toMatchObject({ modifier: 2, hostile: true });
  });
});

test.each([
  [['Friendly', 'Neutral', 'Wary', 'Hostile'], 'Hostile', 20],
  [['Friendly', 'Neutral', 'Attacks', 'Curious'], 'Curious', 20],
  [['Hostile', 'Wary', 'Neutral', 'Friendly'], 'Wary', -20],
])('on a d100 of %j, 60 with a penalty of 20 is “%s”', (moods, text, modifier) => {
  const rows = moods.map((mood, index) => ({ text: mood, range: [index * 25 + 1, index * 25 + 25] }));
  const library = shippedWith(
    evenTable('reaction', rows, { dice: '1d100' }),
    evenTable('ocean', [{ text: 'Sprat', creature: { hd: '0' } }]),
  );
  const inputs = { terrain: 'ocean', situation: [{ label: 'the situation', value: -20 }] };
  const { reaction } = roll('rollMarshEncounter', inputs, { reaction: 60 }, { library }).result;
  expect(reaction).toMatchObject({ text, modifier });
});

test.each([
  ['Attacks on sight!', true, true],
  ['Violently hostile, immediate attack', true, true],
  ['No attack, and leaves', false, false],
  ['Indifferent, may negotiate', false, false],
  ['Uncertain, confused', false, false],
  ['Eager for blood', undefined, false],
  ['Eager to kill', undefined, false],
  ['Cautious, then ambushes', undefined, false],
  ['Unfriendly, draws steel and kills', undefined, false],
  ['Hostile, but only grumbles', undefined, true],
  ['Hostile or friendly', undefined, true],
  ['', undefined, false],
  ['Refuses to attack', undefined, false],
  ['No quarter! Attacks', undefined, true],
  ['Friendly, then attacks', undefined, true],
  ['Unfriendly, may attack', undefined, false],
])('“%s” is plainly hostile: %s, and with no mark counts as hostile: %s', (text, plainly, counts) => {
  expect([plainHostility({ text }), isHostile({ text })]).toEqual([plainly, counts]);
});
