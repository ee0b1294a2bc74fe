import { expect, test } from 'vitest';
import { CITY_ENCOUNTER } from '../../src/game/city/wards';
import { rerollLine, roll } from '../../src/game/core';
import { markSeen } from '../../src/game/core/marks';
import { playersRow } from '../../src/game/players/log';
import { WEATHER } from '../../src/game/weather/moves';
import { InMemoryGame } from '../support/in-memory-game';
import { upTo } from '../support/rolls';

function met(name = 'scene') {
  const game = new InMemoryGame(name);
  game.play(roll(WEATHER, {}), { weather: 1 });
  game.play(roll(CITY_ENCOUNTER, { ward: 1 }), { establishment: 3 });
  const entry = () => game.history.findLast(({ move }) => move === 'rollCityEncounter');
  const line = (label) => entry().display.lines.find((some) => some.label === label);
  return { game, entry, line };
}

test('the box comes first, and then what they are doing, which names the motive', () => {
  const { entry, line } = met();
  expect(entry().display.lines.slice(0, 2)).toMatchObject([
    { label: 'Scene', aloud: true, standIn: true },
    { label: 'Doing', standIn: true, detail: `motive: ${line('Motive').text.toLowerCase()}` },
  ]);
  expect(line('Motive')).toMatchObject({ minor: true, dice: true });
});

test('the players get the box once the encounter is shown, and nothing else of it', () => {
  const { game, entry, line } = met();
  expect(playersRow(game.view, entry())).toBeUndefined();
  game.play(markSeen(entry().id, true));
  expect(playersRow(game.view, entry()).lines).toEqual([{ text: line('Scene').text }]);
});

test.each([
  ['Scene', 'Doing'],
  ['Doing', 'Scene'],
])('rerolling %s changes it, and leaves %s and the motive', (label, other) => {
  for (const seed of upTo(5)) {
    const { game, entry, line } = met(`${seed}`);
    const words = () => [label, other, 'Motive'].map((name) => line(name).text);
    const [changed, ...kept] = words();
    game.play(rerollLine(entry().id, [line(label).path, ...line(label).otherPaths]));
    expect(words()[0]).not.toBe(changed);
    expect(words().slice(1)).toEqual(kept);
  }
});
