import { isSameHex } from '../../engine/region';
import { pagesAtSpot, pageWithId, placeRemarks, showOnArrival, withRemarks, writtenSpot } from '../binder';
import { listed, type Entry, type Move, type MoveContext, type Notice } from '../core';
import { meetPerson } from '../fight';
import { outdoorsOf } from '../party';
import { peopleAt, peopleToMeet } from '../people';
import { cityName, discover, marshMapOf, pinsIn, type Pin } from '../region';
import { followMap, isItemTaken } from '../treasure';

export type Offer = NonNullable<Notice['offers']>[number];

declare module '../core/feature' {
  interface Feature {
    /** Runs when the party has come to the `pins` of a hex, by `march` or by hand. It returns what to offer. */
    onArrival?: (context: MoveContext, pins: Pin[], march?: Entry) => Offer[];
  }
}

const opening =
  (entry: string, stage?: 'dungeon'): Move =>
  (context) => {
    context.show(entry);
    context.outcome.stage = stage;
  };

/** Returns the action that opens a pin. A treasure map's hoard is offered only if the party is there. */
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

/** Shows the page of the place in the party's hex, unless `entry` has an encounter, and offers what else is there. */
export function arrive(context: MoveContext, entry?: Entry): void {
  const map = marshMapOf(context);
  const { hex, believed } = outdoorsOf(context.world);
  if (!map || !hex) return;
  const pins = pinsIn(context, map, hex);
  // A pin would show a lost party where it really is.
  if (!believed) discover(context, pins);
  const isCity = isSameHex(map.region.city, hex);
  const pages = pins.flatMap(
    ({ id, page, note }) => ((page ?? note) && pageWithId(context, page ?? id)) || [],
  );
  // This offers only people whose page names the hex itself. A place's own page offers the people at that
  // place.
  const people = peopleToMeet(context, peopleAt(context, { hex }).filter(writtenSpot));
  const others = pagesAtSpot(context, { hex }).filter(
    ({ kind, id }) => kind === 'creature' || (kind === 'item' && !isItemTaken(context.world, id)),
  );
  const offers = [
    ...(isCity ? [TO_THE_WARDS] : []),
    ...pins.flatMap((pin) => offerOf(pin, true) ?? []),
    ...showOnArrival(context, [...pages, ...others], entry),
    ...context.game.features.flatMap(({ onArrival }) => onArrival?.(context, pins, entry) ?? []),
    ...people.map(({ id, name }) => ({ label: `Meet ${name}`, move: meetPerson(id) })),
  ];
  const names = pins.map(({ id, page, name }) => withRemarks(name, placeRemarks(context, page ?? id)));
  if (offers.length > 0 || pins.some(({ name }, index) => name !== names[index]))
    context.tell(
      `Here: ${listed([isCity && cityName(map), ...names, ...[...people, ...others].map(({ name }) => name)])}.`,
      ...offers,
    );
}
