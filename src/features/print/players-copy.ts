import { counted, figure, gp, miles, type Entry, type Session, type View } from '../../game/core';
import { magicWords, treasureWords, valueOf } from '../../game/goods';
import { isReckoning } from '../../game/ledger';
import { sharesIn } from '../../game/party';
import { chronicleOf, seenLevel, seenPicture, type PlayersView } from '../../game/players';
import type { Totals } from '../frame';
import type { Job, Printout } from './form';
import { peoplesKey } from './peoples-key';

// To keep secrets out, this takes its words only from the players' view of the entries.

/** With no `shares`, the treasure has been shared out already. */
function totalsOf({ library }: View, seen: PlayersView, shares: number | undefined): Totals {
  const value = valueOf(seen.goods);
  const share = (ways: number): string => gp(Math.floor((value * 100 + 1e-6) / ways) / 100);
  const totals: Totals = [
    ['Treasure', treasureWords(seen.goods)],
    ['Shares', value && shares ? `${counted(shares, 'share')} of ${share(shares)}` : ''],
    ['Items', magicWords(seen.goods)],
    ['Encounters', seen.encounters ? figure(seen.encounters) : ''],
    ['Travelled', seen.miles ? miles(seen.miles) : ''],
    peoplesKey(library, [
      ...seen.rows.map(({ headline }) => headline),
      ...seen.people.map(({ about }) => about),
    ]),
  ];
  return totals.filter(([, text]) => text);
}

export function playersCopy(
  view: View,
  session: Session,
  entries: readonly Entry[],
  seen: PlayersView,
  { alone, usualShares }: Job,
): Omit<Printout, 'title' | 'subtitle'> {
  const site = alone && entries[0]?.id;
  const level = site && (seenLevel(view, site) ?? seenPicture(view, site));
  return {
    chronicle: chronicleOf(view, entries, seen),
    sections: [
      ['Experience and shares', seen.awards.map(({ label = '', text }) => [label, text])],
      ['People met', seen.people.map(({ name, about }) => [name, about])],
    ],
    summary: totalsOf(
      view,
      seen,
      entries.some(isReckoning) ? undefined : sharesIn(view, session, usualShares),
    ),
    maps: level ? [level] : seen.levels,
    trail: seen.trail,
    pictures: seen.pictures,
    days: [],
    apart: [],
  };
}
