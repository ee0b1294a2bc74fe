import { factsIn, isLive, joined, type Entry, type Session, type View } from '../../game/core';
import { isReckoning } from '../../game/ledger';
import { noteOn, peopleMet, rolledPersonOf, personAbout, personWords } from '../../game/people';
import { draftRecap, type PlayersView } from '../../game/players';
import type { Printout } from './form';

// This file builds the first page of a played session's printout.

const OF_PLAY = ['took', 'fightBegan', 'explored', 'awarded'];

const hasFact = (entries: readonly Entry[], kinds: string[]): boolean =>
  entries.some((entry) => isLive(entry) && entry.facts.some(({ is }) => kinds.includes(is)));

/** Is true if the party explored, fought, took or was awarded anything in these entries. */
export const isPlayed = (entries: readonly Entry[]): boolean => hasFact(entries, OF_PLAY);

const OF_TOWN = ['paid', 'sold', 'hired', 'spoke'];

/** A march with no route is only a roll. */
const isOnRoute = (entry: Entry): boolean =>
  isLive(entry) && factsIn(entry, 'journey').some(({ journey }) => journey);

/** Returns the recap that opens both copies. None is drafted for a session of nothing but rolls. */
export function recapOf(
  view: View,
  session: Session,
  entries: readonly Entry[],
  seen?: PlayersView,
): string | undefined {
  const isWorthTelling = isPlayed(entries) || hasFact(entries, OF_TOWN) || entries.some(isOnRoute);
  return session.recap || (isWorthTelling ? draftRecap(view, entries, seen) : undefined);
}

/** Returns the sections of the referee's first page. */
export function frontSections(view: View, entries: readonly Entry[]): Printout['sections'] {
  const awards = entries.filter(isReckoning).flatMap(({ display }) => display.lines);
  return [
    ['Experience and shares', awards.map(({ label = '', text }) => [label, text])],
    [
      'People met',
      peopleMet(view, entries).map((page) => {
        const rolled = rolledPersonOf(page);
        return [
          page.name,
          joined([rolled && `${personAbout(rolled)}. ${personWords(rolled)}`, noteOn(page)], ' '),
        ];
      }),
    ],
  ];
}
