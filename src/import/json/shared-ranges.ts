import { LIMITS } from '../../engine/common';
import { literal, type DraftRow } from '../draft';
import { highOf, lowOf } from '../ranges';

/** Limits how many results overlapping ranges may repeat, so that the table cannot grow without bound. */
const MOST_REPEATS = 10 * LIMITS.rows;

/**
 * Foundry draws every result whose range holds the roll, so this makes each stretch of the die one row with
 * all of them. Returns undefined past `MOST_REPEATS`.
 */
export function drawnTogether(rows: DraftRow[]): DraftRow[] | undefined {
  const drawn = rows.filter((row) => lowOf(row) <= highOf(row));
  const edges = [...new Set(drawn.flatMap((row) => [lowOf(row), highOf(row) + 1]))].sort((a, b) => a - b);
  const places = new Map(edges.map((edge, at) => [edge, at]));
  const stretches = edges.map((): DraftRow[] => []);
  let repeats = 0;
  for (const row of drawn) {
    const [from = 0, to = 0] = [places.get(lowOf(row)), places.get(highOf(row) + 1)];
    const size = row.pieces.reduce((sum, piece) => sum + (piece.kind === 'link' ? 0 : piece.text.length), 0);
    if ((repeats += (to - from - 1) * Math.ceil((size + 1) / 50)) > MOST_REPEATS) return undefined;
    for (const stretch of stretches.slice(from, to)) stretch.push(row);
  }
  if (stretches.every(({ length }) => length < 2)) return rows;
  const shared = stretches.flatMap((stretch, at): DraftRow[] => {
    const pieces = stretch.flatMap((row, index) =>
      index === 0 ? row.pieces : [literal(', '), ...row.pieces],
    );
    return stretch.length > 0 ? [{ ranges: [[edges[at] ?? 0, (edges[at + 1] ?? 0) - 1]], pieces }] : [];
  });
  return [...shared, ...rows.filter((row) => !(lowOf(row) <= highOf(row)))];
}
