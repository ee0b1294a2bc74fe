import { isFiring } from '../../calendar';
import { factsIn, type Entry, type EntryId } from '../../core';
import { restWords, type Rested } from '../../ledger';
import type { PlayersRow } from '../log';

const added = (one: Rested, other: Rested): Rested => ({
  days: one.days + other.days,
  upkeep: one.upkeep + other.upkeep,
  wages: one.wages + other.wages,
});

function withTotal(row: PlayersRow, total: Rested): PlayersRow {
  const { headline, bills } = restWords(total);
  return { ...row, headline, lines: bills ? [{ label: 'Paid', text: bills }] : [] };
}

/**
 * Joins the parts of a rest between which the players saw nothing happen. Told apart, they would give away when
 * each secret event fell.
 */
export function withRestsJoined(rows: PlayersRow[], entries: ReadonlyMap<EntryId, Entry>): PlayersRow[] {
  const told: PlayersRow[] = [];
  let stopped: { first: PlayersRow; index: number; total: Rested } | undefined;
  for (const row of rows) {
    const entry = entries.get(row.id);
    const [part] = entry ? factsIn(entry, 'restLeft') : [];
    if (part && stopped) {
      stopped.total = added(stopped.total, part.rested);
      told[stopped.index] = withTotal(stopped.first, stopped.total);
    } else told.push(row);
    // The talk of the town comes with a rest, and does not interrupt it.
    if (entry?.broughtBy && !isFiring(entry)) continue;
    stopped = part?.left && (stopped ?? { first: row, index: told.length - 1, total: part.rested });
  }
  return told;
}
