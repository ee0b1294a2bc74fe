import { listed } from '../../display/words';
import { isSameHex, type Hex } from '../../engine/region';
import type { Move, MoveContext, Notice } from '../desk';
import { record } from '../moves/marsh';
import { followMap } from '../moves/treasure';
import { viewOf, type View } from '../rolling';
import { marshMapOf, type MarshMap } from './map';
import { cityName, pinsIn, type Pin } from './pins';

export type Offer = NonNullable<Notice['offers']>[number];

const opening =
  (entry: string, stage?: 'dungeon'): Move =>
  (context) => {
    context.show(entry);
    context.outcome.stage = stage;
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
  move: (context) => void (context.outcome.stage = 'city'),
};

const isLandmark = (view: View, map: MarshMap, hex: Hex): boolean =>
  isSameHex(map.region.city, hex) || pinsIn(view, map, hex).some(({ rolled }) => !rolled);

/** Offers what is in the party's hex. At the city or a named place, a lost party learns where it is. */
export function arrive(context: MoveContext): void {
  const [map, view] = [marshMapOf(context), viewOf(context)];
  const { hex, believed } = context.world;
  if (!map || !hex) return;
  if (believed && isLandmark(view, map, hex))
    context.goOnFrom(record(context, 'finding their bearings', { is: 'at', hex }));
  const pins = pinsIn(view, map, hex);
  const isCity = isSameHex(map.region.city, hex);
  const offers = [...(isCity ? [TO_THE_WARDS] : []), ...pins.flatMap((pin) => offerOf(pin, true) ?? [])];
  if (offers.length > 0)
    context.tell(`Here: ${listed([isCity && cityName(map), ...pins.map(({ name }) => name)])}.`, ...offers);
}
