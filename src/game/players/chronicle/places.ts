import { isSameHex, type Hex } from '../../../engine/region';
import { wardName } from '../../city';
import { definite, factsIn, type Entry, type EntryId, type View } from '../../core';
import { marshMapOf, nameOfHex, rolledPin } from '../../region';
import { isNameLearnt } from '../marsh-map';
import { positionAfter, positionBefore, type Position } from '../positions';

/** A place by the name that the players know. */
export interface Place {
  kind: 'ward' | 'town' | 'below' | 'outdoors';
  /** This is absent for open country, and for a dungeon whose name the players have not learnt. */
  name?: string;
  /** A ward has a heading with its number too. */
  heading?: string;
}

export const headingOf = ({ kind, name, heading = name }: Place): string =>
  heading ?? (kind === 'below' ? 'Below ground' : 'The marshes');

/** Names a hex as it was at an entry. The names on a map that was made later do not apply. */
export function knownName(view: View, entry: Entry, hex: Hex | undefined): string | undefined {
  const map = marshMapOf(view);
  return hex && map && map.entity.created < entry.created ? nameOfHex(view, map, hex) : undefined;
}

/** The players have a dungeon's name only from their marsh map. */
export function dungeonAt(view: View, site: EntryId | undefined): Place {
  const pin = rolledPin(view, view.world.dungeon.levels.get(site ?? '')?.dungeon ?? '');
  return { kind: 'below', name: pin && isNameLearnt(view, pin) ? pin.name : undefined };
}

function inWard(view: View, ward: number): Place {
  const own = view.library.wards.get(ward)?.ward?.name ?? `Ward ${ward}`;
  return { kind: 'ward', name: /\D \D/.test(own) ? definite(own) : own, heading: wardName(view, ward) };
}

/**
 * Tests whether a hex was away from the city at the time of an entry. As `whereIsParty` says, format 2 could leave a
 * party in a ward while it was out on the map. A city that has been moved since then tells nothing.
 */
function wasOutOfCity(view: View, entry: Entry, hex: Hex | undefined): boolean {
  const map = marshMapOf(view);
  if (!hex || !map?.region.city) return false;
  const { created, stamps } = map.entity;
  return (stamps.city ?? created) < entry.created && !isSameHex(hex, map.region.city);
}

export function placeAt(view: View, entry: Entry, position: Position): Place | undefined {
  const { ward, site, hex, isPartWay, ground } = position;
  if (ward && !wasOutOfCity(view, entry, hex)) return inWard(view, ward);
  if (site) return dungeonAt(view, site);
  return ground && { kind: 'outdoors', name: isPartWay ? undefined : knownName(view, entry, hex) };
}

/** Returns the place that an entry is about, or undefined if it could happen anywhere, as a fight could. */
export function placeOf(view: View, entry: Entry): Place | undefined {
  const [[fact], after] = [factsIn(entry, 'inWard'), positionAfter(view.world, entry)];
  const here = placeAt(view, entry, after);
  if (fact) return inWard(view, fact.ward);
  if (entry.move === 'restDays') return here?.name ? here : { kind: 'town', name: entry.display.place };
  if (entry.display.panel === 'dungeon')
    return dungeonAt(view, after.site ?? positionBefore(view.world, entry).site);
  if (entry.display.panel !== 'marsh' || entry.move === 'mapRead') return undefined;
  return here?.kind === 'outdoors' ? here : { kind: 'outdoors' };
}
