import { describe, expect, test } from 'vitest';
import { chanceTable, shippedWith } from '../../support/packs';
import { roll, throwAt, upTo } from '../../support/rolls';

const room = (level, given) => roll('rollRoomTreasure', { level }, given);

describe('room treasure', () => {
  test.each([
    [[1], 100, 10],
    [[2, 3], 100, 100],
    [[4, 5], 1000, 200],
    [[6, 7], 2000, 500],
    [[8, 9], 5000, 1000],
    [[10, 11, 12], 5000, 2000],
    [[13, 99], 10_000, 5000],
  ])('R1: on levels %j each pip is %i sp or %i gp, and 7 to 12 is no gold', (levels, sp, gp) => {
    for (const level of levels) {
      for (const die of upTo(6)) {
        expect(room(level, { silver: die, gold: die }).result).toMatchObject({ sp: sp * die, gp: gp * die });
        expect(room(level, { gold: die + 6 }).result.gp).toBe(0);
      }
    }
  });

  test.each([
    [1, 1, '1d6'],
    [7, 7, '1d6'],
    [8, 8, '2d6'],
    [11, 10, '2d6'],
  ])('on level %i, gems and jewellery each need %i or less on a d20, and number %s', (level, needs, dice) => {
    for (const what of ['gems', 'jewellery']) {
      const made = room(level, { [what]: needs, [`${what}/number`]: 4 });
      expect(made.result[what]).toHaveLength(4);
      expect([what, `${what}/number`].map((path) => throwAt(made, path).dice)).toEqual(['1d20', dice]);
      expect(room(level, { [what]: needs + 1 }).result[what]).toEqual([]);
    }
  });

  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [11, 5],
    [12, 6],
    [99, 6],
  ])('R2: on level %i a magic check of up to %i is also the number of items', (level, most) => {
    for (const magic of upTo(most)) expect(room(level, { magic }).result.items).toHaveLength(magic);
    expect(room(level, { magic: most + 1 }).result.items).toEqual([]);
  });

  test('R3: items and gems come from the lair’s tables, with no maps', () => {
    const given = { magic: 1, 'magic/1': 20, gems: 1, 'gems/number': 1, 'gems/1': 20, 'gems/1/step': 1 };
    expect(room(1, given).result).toMatchObject({ items: [{ kind: 'misc' }], maps: [], gems: [5000] });
  });

  test('R4: treasure is rolled alone, with no check for the room’s contents', () => {
    const { result, throws } = room(1, { silver: 3, gold: 2, gems: 20, jewellery: 20, magic: 20 });
    expect(throws.filter(({ path }) => !path.includes('_container'))).toHaveLength(5);
    expect(result.valueGp).toBe(50);
  });

  test('silver and gold can both be replaced by lists of chances', () => {
    const library = shippedWith(
      chanceTable('room-silver-1', ['70 sp']),
      chanceTable('room-gold-1', ['9 gp']),
    );
    expect(roll('rollRoomTreasure', { level: 1 }, {}, { library }).result).toMatchObject({ sp: 70, gp: 9 });
  });
});
