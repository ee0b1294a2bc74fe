import { loadLibrary } from '../../src/engine';
import { packs } from './library';

const rowOf = (row, index) => ({
  id: `row-${index + 1}`,
  ...(typeof row === 'string' ? { text: row } : row),
});

/** A table with one face of its die for each row. A row is its text, or an object with more fields. */
export const evenTable = (id, rows, more = {}) => ({
  id,
  name: id,
  dice: `1d${rows.length}`,
  rows: rows.map((row, index) => ({ range: [index + 1, index + 1], ...rowOf(row, index) })),
  ...more,
});

/** A table with no die, whose lines are all certain unless they say otherwise. */
export const chanceTable = (id, rows, more = {}) => ({
  id,
  name: id,
  rows: rows.map((row, index) => ({ chance: 100, ...rowOf(row, index) })),
  ...more,
});

export const packOf = (...tables) => ({ format: 1, id: 'my-pack', name: 'Mine', tables });

export const alone = (...tables) => loadLibrary([packOf(...tables)]);

export const shippedWith = (...tables) => loadLibrary([...packs, packOf(...tables)]);
