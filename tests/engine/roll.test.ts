import { describe, expect, test } from 'vitest';
import { revise } from '../../src/engine';
import { RecordedDice, Recorder } from '../../src/engine/dice/recorder';
import { hasMoved, rerun } from '../../src/engine/revise';
import { library } from '../support/library';
import { alone, evenTable } from '../support/packs';
import { roll, throwAt, under, upTo } from '../support/rolls';

const LIST = 'creature/humanoids/marsh-humanoids';
const saan = (given = {}) =>
  roll(
    'rollMarshEncounter',
    { terrain: 'marshland' },
    { creature: 51, [LIST]: 51, ...under(`${LIST}/saan`, { number: 23, lair: 100 }), ...given },
  );

describe('changing one part', () => {
  test('23 Saan made 31 keep their hit points and leaders, and gain one of 6th level', () => {
    const before = saan().result;
    const after = revise(library, saan(), { path: `${LIST}/saan/number`, seed: 'new', total: 31 }).result;
    expect(after).toMatchObject({ count: 31, hitPoints: { length: 28 }, reaction: before.reaction });
    expect(after.hitPoints.slice(0, 21)).toEqual(before.hitPoints);
    expect(after.classed).toEqual([expect.objectContaining({ level: 6 }), ...before.classed]);
  });

  test('another creature keeps the surprise, the distance and the reaction’s die', () => {
    const before = saan({ reaction: 70 });
    const after = revise(library, before, { path: 'creature', seed: 'new', total: 91 }).result;
    expect(after).toMatchObject({
      kind: 'cthuloid',
      surprised: before.result.surprised,
      feet: before.result.feet,
    });
    expect(after.reaction.die).toBe(70);
    expect(after.reaction.text).not.toMatch(/^Unsure/);
  });

  const hoard = () => roll('rollHoard', { type: 'B' }, { gold: 1, gems: 1, magic: 1, 'magic/1': 1 });

  test('rerolling a sword gives other swords, and keeps the gold and the gems', () => {
    const { gp, gems, valueGp } = hoard().result;
    const after = upTo(20).map(
      (n) => revise(library, hoard(), { path: 'magic/1/sword', seed: `${n}` }).result,
    );
    expect(after).toMatchObject(new Array(20).fill({ gp, gems, valueGp, items: [{ kind: 'sword' }] }));
    expect(new Set(after.map(({ items }) => items[0].name)).size).toBeGreaterThan(3);
  });

  test('the value follows a check that is changed to fail', () => {
    const { gp, valueGp } = hoard().result;
    const after = revise(library, hoard(), { path: 'gold', seed: 'new', total: 100 });
    expect(after.result).toMatchObject({ gp: 0, valueGp: valueGp - gp });
    expect(throwAt(after, 'gold/number')).toBeUndefined();
  });

  test('rerolling room 1 leaves rooms 10 to 12 alone', () => {
    const before = roll('stockLevel', { level: 5, rooms: 12 });
    const after = revise(library, before, { path: 'room/1', seed: 'new' });
    expect(after.result.rooms.slice(1)).toEqual(before.result.rooms.slice(1));
  });

  test('a picked or typed total stays marked until it is rolled again', () => {
    const start = roll('rollInitiative', {});
    const picked = revise(library, start, { path: 'party', seed: 'a', total: 6, picked: true });
    const typed = revise(library, picked, { path: 'opposition', seed: 'b', total: 1 });
    const rolled = revise(library, typed, { path: 'party', seed: 'c' });
    expect([start, typed, rolled].map(({ throws }) => throws.map(({ set }) => set))).toEqual([
      [undefined, undefined],
      ['picked', 'typed'],
      [undefined, 'typed'],
    ]);
  });

  test.each([9, 41, 20.5, NaN])('a total of %d on 10d4 is refused with the range', (total) => {
    expect(() => revise(library, saan(), { path: `${LIST}/saan/number`, seed: 'new', total })).toThrow(
      '10 to 40',
    );
  });

  test('a path that the roll does not have is refused', () => {
    expect(() => revise(library, saan(), { path: 'creat', seed: 'new' })).toThrow('no throw at “creat”');
  });

  test('a repeated path throws', () => {
    const dice = new RecordedDice(new Recorder('seed'));
    dice.at('a').roll('b', 'First', '1d6');
    expect(() => dice.roll('a/b', 'Second', '1d6')).toThrow('a/b');
  });
});

describe('reading the same dice again', () => {
  test('E2, S2: food and a superior force each add 10 to the die already thrown', () => {
    const before = saan({ reaction: 38 });
    const { situations } = library.rules('standIns');
    const after = rerun(library, before, { ...before.inputs, situation: situations }, { seed: 'new' });
    expect(situations.map(({ value }) => value)).toEqual([10, 10]);
    expect(before.result.reaction.text).toMatch(/^Wary/);
    expect(after.result.reaction).toMatchObject({
      die: 38,
      modifier: 20,
      text: expect.stringMatching(/^Unsure/),
    });
    expect({ ...after.result, reaction: null }).toEqual({ ...before.result, reaction: null });
  });

  const skies = (...rows) => alone(evenTable('my-sky', rows));
  const fog = () => roll('rollTable', { table: 'my-sky' }, { row: 1 }, { library: skies('Fog', 'Sun') });

  test('a table whose ranges were edited keeps the row that came up', () => {
    expect(hasMoved(skies({ text: 'Fog', range: [2, 2] }, { text: 'Sun', range: [1, 1] }), fog())).toBe(
      false,
    );
  });

  test('a roll has moved when its row is reworded, its die changes or its table is gone', () => {
    expect(hasMoved(skies('Mist', 'Sun'), fog())).toBe(true);
    expect(hasMoved(skies('Fog', 'Sun', 'Hail'), fog())).toBe(true);
    expect(hasMoved(library, fog())).toBe(true);
  });

  test('a roll keeps its own copy of the inputs', () => {
    const inputs = { ward: 1, party: { charisma: 12 } };
    const made = roll('callPatrol', inputs);
    inputs.party.charisma = 3;
    expect(made.inputs.party.charisma).toBe(12);
  });
});
