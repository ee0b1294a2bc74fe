import { describe, expect, test } from 'vitest';
import { clock, roll, throwAt, under, upTo } from '../../support/rolls';

const room = (level, given) => roll('stockRoom', { level }, given);

/** A room whose monster is on `die` of monster table `table`, reached with `pick` on the level's d6. */
function monsters([level, pick, table, die], row, below = {}) {
  const list = `monster/creature/table-${table}/dungeon-monsters-${table}`;
  const made = room(level, {
    monster: 1,
    'monster/creature': pick,
    [list]: die,
    ...under(`${list}/${row}`, below),
  });
  return { ...made.result.monster, hpDice: throwAt(made, `${list}/${row}/hp/1`).dice };
}

describe('stocking a room', () => {
  test.each([
    [2, 3, ['monster', 'treasure']],
    [2, 4, ['monster']],
    [3, 1, ['treasure', 'hidden']],
    [3, 2, []],
  ])('S20, S27: %i for a monster and %i for treasure give %j', (monster, treasure, contents) => {
    const { result } = room(1, { monster, treasure });
    expect(['monster', 'treasure', 'hidden'].filter((part) => result[part])).toEqual(contents);
  });

  test('its treasure is room treasure for the level', () => {
    expect(room(6, { treasure: 1, 'treasure/silver': 2 }).result.treasure.sp).toBe(4000);
  });

  test.each([
    [[1], '112234'],
    [[2], '123345'],
    [[3], '234456'],
    [[4, 5], '344556'],
    [[6, 7], '455566'],
    [[8, 9], '556666'],
    [[10, 12], '566666'],
    [[13, 99], '666666'],
  ])('S22: on levels %j the d6 picks monster tables %s', (levels, tables) => {
    for (const level of levels) {
      const picked = upTo(6).map(
        (die) => room(level, { monster: 1, 'monster/creature': die }).throws[2].table,
      );
      expect(picked).toEqual([...tables].map((table) => `dungeon-monsters-${table}`));
    }
  });

  test('S23: an ogre has its armour class, its move and 4d6+1 hit points', () => {
    expect(monsters([1, 6, 4, 2], 'ogre')).toMatchObject({
      name: 'Ogre',
      hd: 4,
      hdPlus: 1,
      creature: { ac: 5, move: 9 },
      hpDice: '4d6+1',
    });
  });

  test('S23: parts of a hit die are smaller dice, and nothing has less than 1 hit point', () => {
    expect(monsters([1, 1, 1, 1], 'kobold').hpDice).toBe('1d3');
    expect(monsters([1, 1, 1, 6], 'giant-centipede').hpDice).toBe('1d2');
    expect(monsters([1, 1, 1, 2], 'goblin', { number: 2, 'hp/1': 0, 'hp/2': 5 }).hitPoints).toEqual([1, 5]);
  });

  test('S23: a hydra has a hit die for each head', () => {
    expect(monsters([2, 6, 5, 11], 'hydra', { 'hit-dice': 8 })).toMatchObject({ hd: 8, hpDice: '8d6' });
  });

  test('S24: a thoul has figures of its own', () => {
    expect(monsters([2, 2, 2, 7], 'thoul')).toMatchObject({ hd: 3, creature: { ac: 6, move: 12 } });
  });

  test.each([
    ['orc', 'one for each pip on level 1', [1, 1, 1, 4], 5, 5],
    ['goblin', 'a minus is ignored', [2, 1, 1, 2], 3, 6],
    ['giant-scorpion', 'a plus is ignored', [5, 2, 4, 6], 6, 6],
    ['kobold', 'half a die doubles it', [1, 1, 1, 1], 3, 6],
    ['giant-centipede', 'a third counts as a half', [1, 1, 1, 6], 3, 6],
    ['wight', '4 ÷ 3 rounds down', [1, 5, 3, 1], 4, 1],
    ['wight', '5 ÷ 3 rounds up', [1, 5, 3, 1], 5, 2],
    ['wraith', 'never fewer than one', [1, 6, 4, 1], 1, 1],
    ['spectre', 'level 99 counts as 13', [99, 1, 6, 9], 6, 13],
  ])('S25: the number of %s: %s', (row, _, where, number, count) => {
    expect(monsters(where, row, { number })).toMatchObject({ count, hitPoints: { length: count } });
  });
});

describe('a whole level', () => {
  test.each([1, 200])('%i rooms are numbered from 1', (rooms) => {
    const { result } = roll('stockLevel', { level: 13, rooms });
    expect(result.rooms.map(({ path }) => path)).toEqual(upTo(rooms).map((number) => `room/${number}`));
  });

  test('opening a door gives surprise, and a reaction for the room’s monster', () => {
    const monster = monsters([1, 6, 4, 2], 'ogre');
    const given = { 'surprise/party': 3, 'surprise/opposition': 2, reaction: 70 };
    expect(
      roll('openDoor', { level: 1, room: 1, monster, party: { charisma: 18 } }, given).result,
    ).toMatchObject({
      surprised: 'opposition',
      reaction: { modifier: -40 + 20, text: 'Neutral' },
    });
  });

  const turn = (time, given) => roll('nextTurn', { level: 1, time, weather: 4 }, given).result;

  test('S21: a turn takes ten minutes, and only a 6 brings a wandering monster', () => {
    const turns = upTo(6).map((check) => turn(clock(9), { check }));
    expect(turns.map(({ time }) => time)).toEqual(new Array(6).fill(clock(9, { minute: 10 })));
    expect(turns.map(({ encounter }) => Boolean(encounter))).toEqual([
      false,
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test('the weather above moves on when a turn ends a period', () => {
    expect(turn(clock(11, { minute: 50 }), { 'weather/1/way': 1, 'weather/1/places': 2 }).weather).toBe(5);
  });
});
