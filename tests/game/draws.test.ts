import { expect, test } from 'vitest';
import { deleteEntry } from '../../src/game/core/remove';
import { setTotal } from '../../src/game/core/revise';
import { drawUntilReset, putBack, rollOnTable, rowsOut } from '../../src/game/tables/rolling';
import { InMemoryGame } from '../support/in-memory-game';

const table = 'compass';

function deck() {
  const top = new InMemoryGame('draws');
  top.play(drawUntilReset(table, true));
  const draw = (given?, more?) => top.play(rollOnTable({ table, ...more }), given);
  return { top, draw, out: () => rowsOut(top.world, table) };
}

test('until reset, eight draws give the eight points of the compass, and a ninth offers to put them back', () => {
  const { top, draw, out } = deck();
  for (let n = 0; n < 8; n++) draw({ row: 1 });
  expect(new Set(top.rows.map(({ display }) => display.headline)).size).toBe(8);
  const { notice } = draw();
  expect(top.rows).toHaveLength(8);
  top.play(notice.offers[0].move);
  expect(out()).toEqual([]);
  top.undo();
  expect(out()).toHaveLength(8);
});

test('undoing, deleting or changing a draw gives its row back', () => {
  const { top, draw, out } = deck();
  const { id: entry } = draw({ row: 1 }).selected;
  draw({ row: 3 });
  top.undo();
  expect(out()).toEqual(['north']);
  top.play(setTotal(entry, 'row', 5));
  expect(out()).toEqual(['south']);
  top.play(deleteEntry(entry));
  expect(out()).toEqual([]);
});

test('an earlier draw cannot be changed to a row that a later one has', () => {
  const { top, draw, out } = deck();
  const { id: entry } = draw({ row: 1 }).selected;
  draw({ row: 3 });
  top.play(setTotal(entry, 'row', 3));
  expect(out()[0]).not.toBe('east');
  expect(out()[1]).toBe('east');
});

test('it can once the rows were put back between them', () => {
  const { top, draw, out } = deck();
  const { id: entry } = draw({ row: 1 }).selected;
  top.play(putBack(table));
  draw({ row: 3 });
  top.play(setTotal(entry, 'row', 3));
  expect(top.rows.map(({ display }) => display.headline)).toEqual(['east', 'east']);
  expect(out()).toEqual(['east']);
});

test('no repeats within one result keeps nothing out afterwards', () => {
  const { top, draw, out } = deck();
  top.play(drawUntilReset(table, false));
  draw({}, { times: 9, noRepeats: true });
  expect(top.rows[0].display.lines[0].text).toBe('8 of 9: no row is left');
  expect(out()).toEqual([]);
});
