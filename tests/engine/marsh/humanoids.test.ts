import { describe, expect, test } from 'vitest';
import { roll, throwAt, under, upTo } from '../../support/rolls';

const ON_TABLE_C = { chitin: 1, garudin: 4, emberi: 11, jugyi: 16, kutya: 27, saan: 51 };
const LIST = 'creature/humanoids/marsh-humanoids';

/** A group from Table C, out of its lair unless `given` says otherwise. */
function group(people, given, inputs = {}) {
  const creature = inputs.terrain === 'forest' ? 61 : 51;
  const below = under(`${LIST}/${people}`, { lair: 100, ...given });
  return roll(
    'rollMarshEncounter',
    { terrain: 'marshland', ...inputs },
    { creature, [LIST]: ON_TABLE_C[people], ...below },
  );
}
const met = (people, given, inputs = {}) => group(people, given, inputs).result;
const levelsOf = ({ classed }) => classed.map(({ level }) => level);

describe('Table C’s notes', () => {
  test('note A: Saan are in their lair on 85, and not on 86', () => {
    expect(met('saan', { lair: 85 }).lair).toBeDefined();
    expect(met('saan', { lair: 86, number: 12 })).toSatisfy(({ lair, count }) => !lair && count === 12);
  });

  test.each([
    [1, 'camp', 24],
    [2, 'settlement', 36],
    [3, 'village', 60],
  ])('note A, G2: on %i of a d3 the lair is a %s, and 12 become %i', (size, lair, count) => {
    expect(met('saan', { number: 12, lair: 1, 'lair/size': size })).toMatchObject({ lair, count });
  });

  test.each([
    ['marshland', 'Fishermen'],
    ['forest', 'Hunters'],
    ['agricultural', 'Farmers'],
  ])('note B, M6: in %s, on a road or off it, occupation 1 is %s', (terrain, title) => {
    expect(met('saan', { occupation: 1 }, { terrain }).occupation).toEqual({ title });
    expect(met('saan', { occupation: 1 }, { terrain, via: 'road' }).occupation).toEqual({ title });
  });

  test('note B, M6: a group in its lair rolls no occupation', () => {
    expect(met('saan', { lair: 1 })).not.toHaveProperty('occupation');
  });

  test.each([
    [86, 'house-patrol', 'House Patrol'],
    [93, 'house-hunting-party', 'House Hunting Party'],
  ])('M8: occupation %i (%s) rolls its House', (occupation, row, title) => {
    const given = { occupation, [`occupation/${row}/affiliation`]: 12 };
    expect(met('saan', given).occupation).toEqual({ title, of: 'House Ain' });
  });

  test('note C: those without a class have no hit dice, and a d6 of hit points', () => {
    const made = group('chitin', { number: 2, 'hp/1': 1, 'hp/2': 6 });
    expect(made.result).toMatchObject({ hitPoints: [1, 6], classed: [] });
    expect(made.result).not.toHaveProperty('hd');
    expect(throwAt(made, `${LIST}/chitin/hp/1`).dice).toBe('1d6');
  });

  test('note D, M7: one met alone has a d4 of levels in a class from note H', () => {
    const made = group('chitin', { number: 1, 'lone/level': 3, 'lone/class': 12 });
    expect(made.result).toMatchObject({ count: 1, hitPoints: [], classed: [{ level: 3, class: 'Vox' }] });
    expect(throwAt(made, `${LIST}/chitin/lone/level`).dice).toBe('1d4');
  });

  test('note D, M7: a 1 multiplied by a village is five, one of them classed', () => {
    expect(met('chitin', { number: 1, lair: 1, 'lair/size': 3 })).toMatchObject({
      count: 5,
      hitPoints: { length: 4 },
      classed: { length: 1 },
    });
  });

  test('M17: one met alone has no items, even at 4th level', () => {
    expect(met('chitin', { number: 1, 'lone/level': 4 }).classed[0].items).toEqual([]);
  });

  test('note E: the most that can appear have a leader, and one fewer have none', () => {
    expect(levelsOf(met('kutya', { number: 4 }))).toEqual([2]);
    expect(levelsOf(met('kutya', { number: 3 }))).toEqual([]);
  });

  test.each([
    [9, []],
    [10, [2]],
    [19, [2]],
    [20, [4, 2]],
    [29, [4, 2]],
    [30, [6, 4, 2]],
  ])('notes F and G: %i have leaders of levels %j, counted among them', (number, levels) => {
    const found = met('emberi', { number });
    expect(levelsOf(found)).toEqual(levels);
    expect(found).toMatchObject({ count: number, hitPoints: { length: number - levels.length } });
  });

  test('note G: leaders past the third are all of 2nd level', () => {
    expect(levelsOf(met('saan', { number: 25, lair: 1, 'lair/size': 1 }))).toEqual([6, 4, 2, 2, 2]);
  });

  test('M7: notes E and F do not add up', () => {
    expect(levelsOf(met('chitin', { number: 12 }))).toEqual([2]);
  });

  test('M7: in a lair, note F counts heads, while notes E and J look at the number rolled', () => {
    expect(levelsOf(met('jugyi', { number: 4, lair: 1, 'lair/size': 3 }))).toEqual([4, 2]);
    const doubled = met('kutya', { number: 2, lair: 1, 'lair/size': 1 });
    expect(doubled).toMatchObject({ count: 4, classed: [] });
    expect(doubled).not.toHaveProperty('mounts');
    expect(levelsOf(met('kutya', { number: 4, lair: 1, 'lair/size': 1 }))).toEqual([2]);
  });

  test('note H, M8: a leader’s class is a d12, and a starred class has its House or Temple', () => {
    const leaders = upTo(12).map(
      (die) => met('kutya', { number: 4, 'leaders/level-2/1/class': die }).classed[0],
    );
    expect(leaders.map((leader) => [leader.class, leader.of?.split(' ')[0]].join(' ').trim())).toEqual([
      ...[
        'Seer Temple',
        'Beastial',
        'Mercenary House',
        'Mercenary House',
        'Justiciar House',
        'Slayer Temple',
      ],
      ...['Warlock House', 'Warlock House', 'Phantasmist', 'Spider', 'Spider', 'Vox'],
    ]);
  });

  const leaders = (given) => met('emberi', { number: 30, ...under('leaders/level-6/1', given) }).classed;

  test('note I: 4th level has a +1 weapon, 6th a potion besides, and 2nd nothing', () => {
    const names = leaders({ item: 1, 'item/potion': 6 }).map(({ items }) => items.map(({ name }) => name));
    expect(names).toEqual([['+1 weapon', 'Potion of Treasure Finding'], ['+1 weapon'], []]);
  });

  test('note I, G2: as often it is a scroll, of a d4 of spells', () => {
    const scrolls = upTo(4).map((die) => leaders({ item: 2, 'item/scroll': die })[0].items[1]);
    expect(scrolls.map(({ spells }) => spells.names.length)).toEqual([1, 2, 3, 4]);
    expect(() => leaders({ item: 3 })).toThrow('1 to 2');
  });

  test('note J: more than half the most that can appear are mounted', () => {
    expect(met('saan', { number: 20 })).not.toHaveProperty('mounts');
    expect(met('saan', { number: 21, mounts: 2, 'mounts/_common': 1 }).mounts).toEqual({
      common: 'giant frogs',
    });
  });

  test('note J, S13: on 3 or 4 the leaders ride something rare', () => {
    const given = { number: 21, mounts: 3, 'mounts/_common': 2, 'mounts/_rare': 2 };
    expect(met('saan', given).mounts).toEqual({ common: 'giant lizards', rare: 'pteranodons' });
  });

  test('M7: with no leader, every mount is common', () => {
    expect(Object.keys(met('kutya', { number: 3, mounts: 4 }).mounts)).toEqual(['common']);
  });

  test('M15: a village rolled while the party is camped is near the camp', () => {
    const village = { lair: 1, 'lair/size': 3 };
    expect(met('saan', village, { camped: true }).nearCamp).toBe(true);
    expect(met('saan', village).nearCamp).toBeUndefined();
    expect(met('saan', {}, { camped: true }).nearCamp).toBeUndefined();
  });
});
