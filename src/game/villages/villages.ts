import { isSameHex } from '../../engine/region';
import { pageWithId, type Page } from '../binder';
import { buildingsOf, pinOfSite, type WardDirectory } from '../city';
import { heldIn, liveEntity, type Entry, type EntryId, type Held, type View } from '../core';
import { isPartWay } from '../marsh';
import { outdoorsOf } from '../party';
import { KEEPER, peopleAt, personPage, type Home, type Person } from '../people';
import { hexNow, marshMapOf, pinsOf, whereIsParty, type Pin } from '../region';

// These functions say what is known of the villages and towns on the marsh map.

export type VillagePin = Pin & { kind: 'village' | 'town' };

export const isVillage = (pin: Pin): pin is VillagePin => pin.kind === 'village' || pin.kind === 'town';

export function villagePins(view: View): VillagePin[] {
  const map = marshMapOf(view);
  return map ? pinsOf(view, map).filter(isVillage) : [];
}

export const villagePin = (view: View, id: string | undefined): VillagePin | undefined =>
  villagePins(view).find((pin) => pin.id === id);

export const pinOfPage = (view: View, { id, kind }: Page): VillagePin | undefined =>
  kind === 'place' ? villagePins(view).find((pin) => (pin.page ?? pin.id) === id) : undefined;

export const pageOfVillage = (view: View, pin: Pin): Page | undefined => pageWithId(view, pin.page ?? pin.id);

export const villageName = ({ name, kind }: Pick<Pin, 'name' | 'kind'>): string => name || `The ${kind}`;

export interface RolledVillage extends Held<'village'> {
  entry: EntryId;
  /** This is the id of the elder, unless the referee has written one. */
  elder?: string;
}

export const elderIn = (entry: Pick<Entry, 'holds'>): Held<'person'> | undefined =>
  heldIn(entry, 'person').find(({ what }) => what !== KEEPER);

/** Returns what has been rolled for the village with this pin, if anything has. */
export function rolledVillage({ world }: View, pin: string): RolledVillage | undefined {
  const entry = world.playable.entries.get(world.villages.entries.get(pin) ?? '');
  const [village] = entry ? heldIn(entry, 'village') : [];
  return entry && village && { ...village, entry: entry.id, elder: elderIn(entry)?.id };
}

/** Returns the page of the village whose elder this is. */
export function homeOfElder(view: View, person: string | undefined): Page | undefined {
  const pins = person ? [...view.world.villages.entries.keys()] : [];
  const home = pins.find((pin) => rolledVillage(view, pin)?.elder === person);
  const pin = home ? villagePin(view, home) : undefined;
  return pin && pageOfVillage(view, pin);
}

/** An elder or a village's keeper lives wherever the village's pin now is. */
export function homeOfVillager(view: View, { met, building = '' }: Person): Home | undefined {
  const entry = view.world.playable.entries.get(met?.entry ?? '');
  const village = liveEntity(view, 'building', building)?.village ?? (entry && heldIn(entry, 'village')[0]);
  if (!village) return undefined;
  const pin = pinOfSite(view, { village });
  return { hex: pin?.hex, place: pin?.name || village.name, isUnknown: !pin?.isKnown };
}

/** Lists a village's buildings, and then those whom their pages put there and its elder. */
export function villageDirectory(view: View, pin: VillagePin): WardDirectory {
  const elder = personPage(view, rolledVillage(view, pin.id)?.elder);
  const residents = peopleAt(view, { hex: pin.hex });
  return {
    buildings: buildingsOf(view).filter(({ village }) => village?.pin === pin.id),
    people: elder && !elder.fields.has('at') ? [...residents, elder] : residents,
  };
}

/** Tests whether the party has reached a village. One that an encounter found may lie anywhere in its hex. */
export const isPartyAt = (view: View, { hex, rolled }: Pin): boolean =>
  isSameHex(hexNow(view), hex) &&
  !('outdoors' in whereIsParty(view)) &&
  (rolled !== undefined || !isPartWay(view.world));

/** Tests whether the players may be told that they are at a village. A lost party or a hidden pin forbids it. */
export const isOpenlyAt = (view: View, pin: Pin): boolean =>
  pin.isKnown && isPartyAt(view, pin) && !outdoorsOf(view.world).believed;
