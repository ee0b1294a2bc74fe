import * as z from 'zod/mini';
import { hexesApart, hexSchema, isSameHex, keyOf, type Hex, type Leg, type Route } from '../../engine/region';
import { capital, joined, listed, lowerThe, optionalFlag, type Display, type View } from '../core';
import { cityName, marshMapOf, pinsOf, type Pin } from '../region';

// A march names the places that it passes (S233). It names only those that the players' map has by then.

export const passedSchema = z.object({
  hex: hexSchema,
  name: z.string(),
  /** The party saw it from the next hex. */
  isAside: optionalFlag,
});

export type Passed = z.infer<typeof passedSchema>;

/** Lists the places that could be named on a march. One that `isTall` is seen from the next hex. */
export type Landmark = Pick<Passed, 'hex' | 'name'> & { isTall?: boolean };

const TALL: Pin['kind'][] = ['village', 'town', 'tower'];

/** No day's march has more legs than this, and a roll stores the places along those that it is given. */
const LEGS_AHEAD = 30;

/** A lost party is told of nothing in the hexes that it mistakes for others. */
const trueHexes = (legs: Leg[]): Hex[] => legs.flatMap(({ hex, meant }) => (hex && !meant ? [hex] : []));

/** Returns the pins as they will be once the party has walked some more hexes. */
function pinsAfterWalking(view: View, hexes: Hex[]): Pin[] {
  const { game, library, campaign, world, entities, entity, creatureNote } = view;
  const region = { ...world.region, walked: new Set([...world.region.walked, ...hexes.map(keyOf)]) };
  const later = { game, library, campaign, entities, entity, creatureNote, world: { ...world, region } };
  const map = marshMapOf(view);
  return map ? pinsOf(later, map) : [];
}

/** Lists the landmarks in and beside some ways, each of which is the legs that the party may walk next. */
export function landmarksOn(view: View, ways: Leg[][]): Landmark[] | undefined {
  const hexes = ways.flatMap((legs) => trueHexes(legs.slice(0, LEGS_AHEAD)));
  const map = marshMapOf(view);
  if (!map || hexes.length === 0) return undefined;
  const { city } = map.region;
  // A treasure map's mark is only on paper, so there is nothing to see.
  const places = pinsAfterWalking(view, hexes)
    .filter(({ isKnown, kind }) => isKnown && kind !== 'treasure')
    .map(({ hex, name, kind, rolled }): Landmark => {
      const isCommon = rolled !== undefined && kind !== 'dungeon' && name === rolled.name;
      const called = isCommon ? `the ${name}` : lowerThe(name) || `a ${kind === 'other' ? 'place' : kind}`;
      return { hex, name: called, isTall: TALL.includes(kind) };
    });
  const near = [...(city ? [{ hex: city, name: lowerThe(cityName(map)) }] : []), ...places].filter(
    ({ hex, isTall }: Landmark) => hexes.some((other) => hexesApart(hex, other) <= (isTall ? 1 : 0)),
  );
  return near.length > 0 ? near : undefined;
}

/**
 * Returns the places that a march passed between two points of a route. A place is passed with the last step of
 * its hex. One beside the route is named only where it first comes into sight.
 */
export function passedBetween(from: Route, to: Route, landmarks: Landmark[] = []): Passed[] {
  const { legs } = to;
  const [route, goal] = [trueHexes(legs), legs.at(-1)?.hex];
  const firstSight = (hex: Hex): number =>
    legs.findIndex((leg) => leg.hex && !leg.meant && hexesApart(leg.hex, hex) === 1);
  return legs.flatMap((leg, index) => {
    if (index < from.leg || index >= to.leg || leg.meant || !leg.hexes) return [];
    return landmarks.flatMap(({ hex, name, isTall }): Passed[] => {
      if (isSameHex(hex, leg.hex))
        return isSameHex(hex, goal) && index >= legs.length - 2 ? [] : [{ hex, name }];
      const isAside = isTall && !route.some((other) => isSameHex(other, hex)) && firstSight(hex) === index;
      return isAside ? [{ hex, name, isAside }] : [];
    });
  });
}

/** Writes such words as "past Eelwick, and in sight of Reedford". */
export function passedWords(places: Passed[]): string {
  const names = (isAside: boolean): string =>
    listed([...new Set(places.flatMap((place) => (!!place.isAside === isAside ? place.name : [])))]);
  return joined(
    [names(false) && `past ${names(false)}`, names(true) && `in sight of ${names(true)}`],
    ', and ',
  );
}

/** Adds the places that were passed to a march's words, for the referee and the players alike. */
export function withPassed(display: Display, places: Passed[]): Display {
  const words = passedWords(places);
  if (!words) return display;
  const text = capital(words);
  return {
    ...display,
    brief: `${display.brief ?? display.headline}; ${words}`,
    lines: [...display.lines, { path: '_passed', label: 'Way', text, player: text, rulings: ['S233'] }],
  };
}
