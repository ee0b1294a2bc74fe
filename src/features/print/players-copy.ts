import { capital, counted, figure, gp, miles, type Entry } from '../../game/core';
import { magicWords, treasureWords, valueOf } from '../../game/goods';
import { isReckoning } from '../../game/ledger';
import type { PlayersRow, PlayersView } from '../../game/players';
import type { Totals } from '../frame';
import type { Row } from './folding';
import type { Item } from './form';

// To keep secrets out, this uses only the players' view of an entry, never the entry itself.

function itemOf({ time, place, headline, lines: all }: PlayersRow): Item {
  const things = all.filter(({ label }) => !label).map(({ text }) => text);
  const lines = all.filter(({ label }) => label);
  if (things.length > 0) lines.push({ label: 'Items', text: capital(things.join('; ')) });
  return { time, place, headline, lines: lines.map((line) => ({ ...line, lines: [] })) };
}

export function playersCopy(
  seen: PlayersView,
  entries: readonly Entry[],
  shares: number,
): { rows: Row[]; totals: Totals } {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const value = valueOf(seen.goods);
  const share = Math.floor((value * 100 + 1e-6) / shares) / 100;
  return {
    rows: seen.rows.flatMap((row) => {
      const entry = byId.get(row.id);
      return entry ? { entry, item: itemOf(row) } : [];
    }),
    totals: [
      ['Treasure', treasureWords(seen.goods)],
      ['Shares', value && !entries.some(isReckoning) ? `${counted(shares, 'share')} of ${gp(share)}` : ''],
      ['Items', magicWords(seen.goods)],
      ['Encounters', seen.encounters ? figure(seen.encounters) : ''],
      ['Travelled', seen.miles ? miles(seen.miles) : ''],
    ],
  };
}
