import { listed } from '../../display/words';
import { isSameHex, type Hex } from '../../engine/region';
import type { Desk, Move, Notice } from '../desk';
import { record } from '../moves/marsh';
import { followMap } from '../moves/treasure';
import { viewOf, type View } from '../rolling';
import { marshMapOf, type MarshMap } from './map';
import { cityName, pinsIn, type Pin } from './pins';

export type Offer = NonNullable<Notice['offers']>[number];

const opening =
  (entry: string, stage?: 'dungeon'): Move =>
  (desk) => {
    desk.show(entry);
    desk.outcome.stage = stage;
  };

/** What opens a pin. A treasure map's end is rolled for only by a party that stands there. */
export function offerOf({ name, rolled }: Pin, isThere: boolean): Offer | undefined {
  if (!rolled) return undefined;
  const { kind, entry, pile } = rolled;
  if (kind === 'dungeon') return { label: `Open the map of ${name}`, move: opening(entry, 'dungeon') };
  if (pile) return isThere ? { label: 'Look for the treasure', move: followMap(entry, pile) } : undefined;
  return { label: `Open the ${kind}`, move: opening(entry) };
}

export const TO_THE_WARDS: Offer = {
  label: 'Go into the wards',
  move: (desk) => void (desk.outcome.stage = 'city'),
};

const isLandmark = (view: View, map: MarshMap, hex: Hex): boolean =>
  isSameHex(map.region.city, hex) || pinsIn(view, map, hex).some(({ rolled }) => !rolled);

/** Offers what is in the party's hex. At the city or a named place, a lost party learns where it is. */
export function arrive(desk: Desk): void {
  const [map, view] = [marshMapOf(desk), viewOf(desk)];
  const { hex, believed } = desk.world;
  if (!map || !hex) return;
  if (believed && isLandmark(view, map, hex))
    desk.goOnFrom(record(desk, 'finding their bearings', { is: 'at', hex }));
  const pins = pinsIn(view, map, hex);
  const isCity = isSameHex(map.region.city, hex);
  const offers = [...(isCity ? [TO_THE_WARDS] : []), ...pins.flatMap((pin) => offerOf(pin, true) ?? [])];
  if (offers.length > 0)
    desk.tell(`Here: ${listed([isCity && cityName(map), ...pins.map(({ name }) => name)])}.`, ...offers);
}
