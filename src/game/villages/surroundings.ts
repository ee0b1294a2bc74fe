import { hexesApart, neighboursOf, surveyOf, type Hex } from '../../engine/region';
import type { Nearby, VillageGround } from '../../engine/villages';
import { heldIn, lowerThe, type Entry, type View, type ViewWithSettings } from '../core';
import { creaturesOf, isBeaten, isDead, type Band } from '../creatures';
import { marshMapOf, pinsOf, wayWords, type Pin } from '../region';
import { isVillage } from './villages';

// These functions read from the campaign what a village's dice must fit.

const GROUNDS = { marshland: 'marsh', forest: 'forest', agricultural: 'fields', ocean: 'coast' } as const;

/**
 * Tests whether an encounter rolled this village as a fishing village. It is then by water, whatever its hex
 * is.
 */
export const isFishingVillage = ({ rolled }: Pin): boolean =>
  rolled?.name.endsWith('fishing village') === true;

export function groundAt(view: View, pin: Pin): VillageGround[] {
  const map = marshMapOf(view);
  if (!map) return ['marsh'];
  const survey = surveyOf(map.region);
  const { terrain = 'marshland', lake } = survey.groundAt(pin.hex) ?? {};
  const isCoast = neighboursOf(pin.hex).some((hex) => survey.groundAt(hex)?.terrain === 'ocean');
  const isByWater = lake === true || survey.has('rivers', pin.hex) || isFishingVillage(pin);
  return [
    ...new Set<VillageGround>([
      ...(isCoast ? ['coast' as const] : []),
      ...(isByWater ? ['water' as const] : []),
      GROUNDS[terrain],
    ]),
  ];
}

function bandsAt({ world }: View, { rolled }: Pin): Band[] {
  const entry = world.playable.entries.get(rolled?.entry ?? '');
  return entry ? heldIn(entry, 'band') : [];
}

/** Returns the people of those whom an encounter found. */
export const peopleMetIn = (entry: Pick<Entry, 'holds'>): string | undefined => heldIn(entry, 'band')[0]?.one;

/** Returns the people of a village that an encounter pinned, and how many of them are alive. */
export function villagersMet(view: View, pin: Pin): { people: string; count: number } | undefined {
  const bands = bandsAt(view, pin);
  const people = peopleMetIn({ holds: bands });
  const living = bands.flatMap((band) => creaturesOf(view.world, band)).filter((one) => !isDead(one));
  return people === undefined ? undefined : { people, count: living.length };
}

/** Tests whether all who were met at a village are dead. */
export const isDeserted = (view: View, pin: Pin): boolean => villagersMet(view, pin)?.count === 0;

/** A village's trouble leads no farther than this many hexes (S232). */
const NEAR = 6;

/** Names the nearest lair, ruin and village, each with the way there. */
export function nearbyOf(view: ViewWithSettings, from: Hex): Nearby {
  const map = marshMapOf(view);
  const away = ({ hex }: Pin): number => hexesApart(from, hex);
  const pins = (map ? pinsOf(view, map) : [])
    .filter((pin) => pin.name && away(pin) > 0 && away(pin) <= NEAR)
    .sort((a, b) => away(a) - away(b));
  const nearest = (fits: (pin: Pin) => boolean): string | undefined => {
    const pin = pins.find(fits);
    const isCommon = pin?.kind !== 'dungeon' && pin?.name === pin?.rolled?.name;
    return pin && `${isCommon ? `the ${pin.name}` : lowerThe(pin.name)} (${wayWords(view, from, pin.hex)})`;
  };
  return {
    lair: nearest(
      (pin) => pin.kind === 'lair' && bandsAt(view, pin).some((band) => !isBeaten(view.world, band)),
    ),
    ruin: nearest(({ kind }) => kind === 'dungeon' || kind === 'ruin'),
    neighbour: nearest((pin) => isVillage(pin) && !isDeserted(view, pin)),
  };
}
