import {
  currentDisplay,
  factsIn,
  heldIn,
  isInForce,
  replay,
  type Entry,
  type EntryId,
  type View,
} from '../../game/core';
import { placeName } from '../../game/dungeon';
import { DAYS_IN_TOWN } from '../../game/ledger';
import { marshMapOf, nameOfHex, whereIsParty } from '../../game/region';
import { oneLine } from '../region';

// This file decides under which heading of place each entry of a played session is printed.

const MARSHES = 'The marshes';

/** This heads the party's own doings when the session has not yet said where it is. */
const UNKNOWN = 'With the party';

/** Returns the facts by which an entry moves the party. */
const movesIn = ({ facts }: Entry): Entry['facts'] =>
  facts.filter((fact) =>
    fact.is === 'inWard' ? fact.isThere : ['at', 'journey', 'marched', 'below'].includes(fact.is),
  );

/** Is true for a move on a level's map, and for a turn on a level that has none. */
const isMoveBelow = (entry: Entry): boolean =>
  heldIn(entry, 'visit').length > 0 ||
  (entry.display.place.startsWith('Dungeon level') && factsIn(entry, 'clock').length > 0);

/** Names where the party is, as a heading does: a ward, a level, a named hex or the marshes. */
function partyPlace(view: View): string {
  const [location, map] = [whereIsParty(view), marshMapOf(view)];
  if (location.kind === 'ward') return `Ward ${location.ward}`;
  if (location.kind === 'below') return placeName(view, location.below.site)?.full ?? 'Below ground';
  if (location.kind === 'journey') return MARSHES;
  if (map && location.hex) return nameOfHex(view, map, location.hex) ?? MARSHES;
  return view.world.party.hasMarched ? MARSHES : 'Above ground';
}

/** Returns the place that an entry is about, or undefined if it could happen anywhere, as a note could. */
function ownPlace(view: View, entry: Entry): string | undefined {
  const { panel, place } = currentDisplay(view, entry);
  const [ward] = factsIn(entry, 'inWard');
  if (ward) return `Ward ${ward.ward}`;
  const isMet = heldIn(entry, 'band').length > 0;
  if (panel === 'marsh') return isMet || factsIn(entry, 'marched').length > 0 ? MARSHES : undefined;
  if (panel === 'city') return /^Ward \d+/.exec(place)?.[0];
  const isBelow = isMet || entry.from || isMoveBelow(entry) || movesIn(entry).length > 0;
  return panel === 'dungeon' && isBelow ? /^(?!Room treasure).* level \d+/s.exec(place)?.[0] : undefined;
}

/**
 * Returns the heading for each of a session's entries, which must include those that have no row. An entry
 * stands under its own place, or that of the roll that it follows from, or else where the party then was.
 */
export function headingsOf(view: View, entries: readonly Entry[]): Map<EntryId, string> {
  const headings = new Map<EntryId, string>();
  /** Holds the headings of the rolls for other places that were made since the party last moved. */
  const elsewhere = new Map<EntryId, string>();
  // The party is moved through the session again, over the levels and the map as they are now.
  let world = { ...view.world, party: view.game.newWorld(view.campaign).party };
  let party: string | undefined;
  for (const entry of entries.filter(isInForce)) {
    const [own, moves] = [ownPlace(view, entry), movesIn(entry)];
    if (moves.length > 0) {
      const { party: moved } = replay(view.game, world, [{ ...entry, facts: moves, holds: [] }]);
      world = { ...world, party: moved };
      party = partyPlace({ ...view, world });
      elsewhere.clear();
    }
    // Until the party moves, a roll that the players see at once shows where the session began.
    const isSeen = entry.display.players?.starts === 'seen';
    if (own && (isMoveBelow(entry) || (!party && isSeen))) party = own;

    // No fact says that a party has left a level that has no map, but days in town do.
    if (entry.move === DAYS_IN_TOWN.name && party?.startsWith('Dungeon level')) party = 'In town';

    const isAway = own !== undefined && own !== party && moves.length === 0;
    const isRolledFor = isAway && party && !isSeen && !entry.from;
    const source = elsewhere.get(entry.from?.entry ?? '');
    const heading = source ?? (isRolledFor ? `Rolled for ${own === MARSHES ? 'the marshes' : own}` : own);
    if (heading && (source || isAway)) elsewhere.set(entry.id, heading);
    headings.set(entry.id, oneLine(heading ?? party ?? (elsewhere.size > 0 ? UNKNOWN : '')));
  }
  return headings;
}
