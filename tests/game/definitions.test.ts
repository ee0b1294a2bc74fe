import { expect, test } from 'vitest';
import { ROLLERS } from '../../src/engine/rollers';
import { game } from '../../src/game';
import { Game } from '../../src/game/core/game';
import { WEATHER_FACTS } from '../../src/game/weather/state';

test('every move that rolls names a roller that the engine has', () => {
  const rollers = game.features.flatMap(({ moves = [] }) => moves.flatMap((move) => move.roller ?? []));
  expect(rollers).toContain('rollHoard');
  expect(rollers.filter((roller) => !(roller in ROLLERS))).toEqual([]);
});

test.each([
  ['move', { moves: [{ name: 'find' }] }],
  ['fact', { facts: { weather: WEATHER_FACTS.weather } }],
])('a second %s of the same name is refused', (what, feature) => {
  expect(() => new Game([...game.features, feature])).toThrow(`Two features define the ${what}`);
});

test('raising one feature’s version outdates stored checkpoints', () => {
  const [first, ...rest] = game.features;
  expect(new Game([first, ...rest]).worldVersion).toBe(game.worldVersion);
  expect(new Game([{ ...first, version: first.version + 1 }, ...rest]).worldVersion).not.toBe(
    game.worldVersion,
  );
});
