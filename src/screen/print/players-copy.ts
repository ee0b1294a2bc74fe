import { magicWords, treasureWords, valueOf } from '../../display/goods';
import { capital, counted, figure, gp, miles } from '../../display/words';
import { playersView, type PlayersRow } from '../../game/players';
import type { Entry } from '../../game/records/schemas';
import type { View } from '../../game/rolling';
import type { Item, Totals } from './form';
import { isReckoning } from '../../game/ledger/reckoning';
import type { Row } from './folding';

// No word here comes from an entry: only from the players' view of it.

function itemOf({ time, place, headline, lines: all }: PlayersRow): Item {
  const things = all.filter(({ label }) => !label).map(({ text }) => text);
  const lines = all.filter(({ label }) => label);
  if (things.length > 0) lines.push({ label: 'Items', text: capital(things.join('; ')) });
  return { time, place, headline, lines: lines.map((line) => ({ ...line, lines: [] })) };
}

export function playersCopy(
  view: View,
  entries: readonly Entry[],
  shares: number,
): { rows: Row[]; totals: Totals } {
  const seen = playersView(view, entries);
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
