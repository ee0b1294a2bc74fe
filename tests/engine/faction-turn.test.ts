import { describe, expect, test } from 'vitest';
import { createDice, loadLibrary, rollFactionTurn } from '../../src/engine';
import { files, library, packs } from '../support/library';
import { roll, upTo } from '../support/rolls';

const withoutFactions = loadLibrary(packs.filter((_, index) => !files[index].includes('factions')));

describe('a faction’s turn', () => {
  test.each([
    [0, 0, [0, 0, 0, 1, 1, 2]],
    [1, 0, [0, 0, 1, 1, 2, 2]],
    [3, 1, [0, 1, 1, 2, 2, 2]],
    [5, 0, [2, 2, 2, 2, 2, 2]],
    [0, 1, [0, 0, 0, 0, 1, 1]],
    [1, 4, [0, 0, 0, 0, 0, 0]],
  ])('with %i resources against %i, a d6 gives %j', (resources, rivalResources, marks) => {
    const marksOn = (turn) => roll('rollFactionTurn', { resources, rivalResources }, { turn }).result.marks;
    expect(upTo(6).map(marksOn)).toEqual(marks);
  });

  test('is the same with packs that know nothing of factions', () => {
    const marksWith = (tables) =>
      upTo(60).map(
        (n) => rollFactionTurn(tables, createDice(`${n}`), { resources: 1, rivalResources: 1 }).marks,
      );
    expect(marksWith(withoutFactions)).toEqual(marksWith(library));
    expect(new Set(marksWith(withoutFactions))).toEqual(new Set([0, 1, 2]));
  });

  test.each([-1, 1.5, NaN, '2', null, ['spies']])('refuses %j as a number of resources', (bad) => {
    expect(() => rollFactionTurn(library, createDice('a'), { resources: bad, rivalResources: 0 })).toThrow(
      /The number of resources must be a whole number from 0/,
    );
    expect(() => rollFactionTurn(library, createDice('a'), { resources: 0, rivalResources: bad })).toThrow(
      /rival’s resources must be a whole number/,
    );
  });
});

describe('the news of a turn', () => {
  const cult = { called: 'the Eel Cult', resources: 0, rivalResources: 0, marks: 0, needs: 4, told: [] };
  const signs = ['One.', 'Two.', 'Three.'];
  const newsOf = (faction, turn, more = {}, options = {}) =>
    roll(
      'rollFactionWeek',
      { factions: [{ ...cult, ...faction }] },
      { 'faction-1/turn': turn, ...more },
      options,
    ).result.turns[0].news;

  test('is a sign for each mark, in order', () => {
    expect(newsOf({ signs }, 4)).toEqual(['One.']);
    expect(newsOf({ signs, marks: 1, told: ['One.'] }, 6)).toEqual(['Two.', 'Three.']);
    expect(newsOf({ signs, marks: 3, told: signs }, 4)).toEqual([]);
  });

  test('is not the goal’s own setback until the first two signs are out, or after a third', () => {
    const goal = { setback: 'It went ill.', signs: ['One.', 'Two.', 'Three.'] };
    const noticed = { 'faction-1/setback': 1 };
    expect(newsOf({ ...goal, told: ['One.'] }, 1, noticed)).not.toContain(goal.setback);
    expect(newsOf({ ...goal, told: ['One.', 'Two.'] }, 1, noticed)).toEqual([goal.setback]);
    expect(newsOf({ ...goal, told: goal.signs }, 1, noticed)).not.toContain(goal.setback);
  });

  test('is the goal’s own setback once, and a general one after that', () => {
    const [noticed, setback] = [{ 'faction-1/setback': 1 }, 'It went ill.'];
    expect(newsOf({ setback }, 1, noticed)).toEqual([setback]);
    expect(newsOf({ setback }, 1, { 'faction-1/setback': 2 })).toEqual([]);
    expect(newsOf({ setback, told: [setback] }, 1, noticed)).toEqual([
      expect.stringContaining('the Eel Cult'),
    ]);
  });

  test('runs out before it repeats a general sign', () => {
    const told = [];
    for (const n of upTo(30)) told.push(...newsOf({ told }, 4, {}, { seed: `${n}` }));
    expect(told).toHaveLength(library.table('faction-signs').rows.length);
    expect(new Set(told).size).toBe(told.length);
  });
});
