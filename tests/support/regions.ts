import { createDice, rollRegion } from '../../src/engine';
import { library } from './library';

const GROUNDS = {
  m: { terrain: 'marshland' },
  f: { terrain: 'forest' },
  a: { terrain: 'agricultural' },
  o: { terrain: 'ocean' },
  h: { terrain: 'agricultural', rough: true },
  l: { terrain: 'marshland', lake: true },
};

/** "0101 0201" */
export const hexes = (labels) => labels.split(' ').map((label) => [+label.slice(0, 2), +label.slice(2)]);

/** A string a row, and a letter a hex: marsh, forest, agricultural, ocean, hills or lake. A dot is a hole. */
export const drawn = (rows, more = {}) => ({
  hexes: rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (GROUNDS[letter] ? { x: x + 1, y: y + 1, ...GROUNDS[letter] } : [])),
  ),
  rivers: [],
  roads: [],
  places: [],
  ...more,
});

export const rolled = (seed, inputs = {}, tables = library) =>
  rollRegion(tables, createDice(`${seed}`), { columns: 22, rows: 14, ...inputs });

/** By the distance between their middles, which owes nothing to the engine's geometry. */
export const touch = ([ax, ay], [bx, by]) =>
  Math.abs(Math.hypot((ax - bx) * Math.sqrt(0.75), ay - (ax % 2) / 2 - by + (bx % 2) / 2) - 1) < 0.01;

export const stepsOf = (line) => line.slice(1).map((hex, index) => [line[index], hex]);

export const groundIn = (region, [x, y]) => region.hexes.find((hex) => hex.x === x && hex.y === y);
