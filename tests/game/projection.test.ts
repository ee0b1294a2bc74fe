import { expect, test } from 'vitest';
import { game } from '../../src/game';
import { deleteEntry, projectionOf, roll } from '../../src/game/core';
import { HOARD, markFound } from '../../src/game/treasure';
import { setClock } from '../../src/game/weather';
import { InMemoryGame } from '../support/in-memory-game';
import { clock } from '../support/rolls';

test('the world is that of a whole replay after any depth of Undo and Redo, and after a change to an earlier entry', () => {
  const machine = new InMemoryGame('projection');
  const projection = () => machine.whole(() => machine.memory.projection(machine.campaign));
  const check = () => {
    const { world, recent, horizon } = projection();
    expect(world).toEqual(projectionOf(game, projection(), recent, horizon).world);
  };
  const repeat = (times, act) => {
    for (let turn = 0; turn < times; turn++) {
      act(turn);
      check();
    }
  };
  const hoards = [];
  const findHoard = () => {
    machine.play(roll(HOARD, { type: 'H1' }));
    hoards.push(projection().recent.at(-1).id);
    machine.play(markFound(hoards.at(-1)));
  };

  repeat(4, findHoard);
  repeat(3, (turn) => machine.play(setClock(clock(9 + turn))));
  // Both depths are tried: within the worlds that are kept, and beyond them.
  for (const depth of [1, 3, 8]) {
    repeat(depth, machine.undo);
    repeat(depth, machine.redo);
  }
  repeat(1, () => machine.play(deleteEntry(hoards[1])));
  repeat(2, findHoard);
  repeat(6, machine.undo);
  repeat(2, findHoard);
  expect(projection().world.clock.time).toBe(clock(10));
});
