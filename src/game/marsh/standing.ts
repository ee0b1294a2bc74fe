import { createDice } from '../../engine/dice';
import { hexesApart, isSameHex, keyOf, neighboursOf, type Hex, type Region } from '../../engine/region';
import type { Desk } from '../desk';
import type { Fact } from '../facts';
import { viewOf } from '../rolling';
import { groundIn, marshMapOf, partyHex, type MarshMap } from './map';
import { pinsOf } from './pins';

// Where the party stands on the map, for moves that are not about the map.

type Knowing = Pick<Desk, 'books' | 'campaign' | 'world'>;

export const hexNow = (desk: Knowing): Hex | undefined => partyHex(marshMapOf(desk), desk.world);

/** Whether a march is on the map, or counts its food. */
export const isTrek = (desk: Knowing): boolean => hexNow(desk) !== undefined || desk.world.food !== undefined;

/** The party is in this hex, with no journey under way and no doubt of where it is. */
export function standingIn(desk: Desk, hex: Hex, region = marshMapOf(desk)?.region): Fact[] {
  const ground = region && groundIn(region, hex);
  return ground ? [{ is: 'at', hex }, { is: 'ground', ground }, { is: 'journey' }] : [];
}

/** In hexes: far enough to be a journey, and near enough to be made in an evening. */
const SOME_DAYS = { least: 3, most: 6 };

/** Tells whether a hex has neither the city nor a pin. */
function freeIn(desk: Desk, map: MarshMap): (hex: Hex) => boolean {
  const taken = [map.region.city, ...pinsOf(viewOf(desk), map).map(({ hex }) => hex)];
  return (hex) => !taken.some((other) => isSameHex(other, hex));
}

const isLand = (region: Region, hex: Hex): boolean => (groundIn(region, hex)?.terrain ?? 'ocean') !== 'ocean';

/** The land that is so many steps away at most. Only a party that is at sea can cross the sea. */
function landNear(region: Region, from: Hex, steps: number): Hex[] {
  const canEnter = (hex: Hex): boolean => isLand(region, hex) || !isLand(region, from);
  const reached = new Map([[keyOf(from), from]]);
  for (let step = 0; step < steps; step++)
    for (const hex of [...reached.values()].flatMap(neighboursOf))
      if (groundIn(region, hex) && canEnter(hex)) reached.set(keyOf(hex), hex);
  return [...reached.values()].filter((hex) => isLand(region, hex));
}

/** Land with nothing on it, some days from the party; or on a small map, as far as there is. */
export function hexSomeDaysOff(desk: Desk): Hex | undefined {
  const from = hexNow(desk);
  const map = marshMapOf(desk);
  if (!from || !map) return undefined;
  const near = landNear(map.region, from, SOME_DAYS.most).filter(freeIn(desk, map));
  const least = Math.min(SOME_DAYS.least, Math.max(...near.map((hex) => hexesApart(from, hex))));
  const choices = near.filter((hex) => hexesApart(from, hex) >= least);
  return choices.length
    ? choices[createDice(`${desk.occasion.seed} hex`).roll('hex', 'Hex', `1d${choices.length}`) - 1]
    : from;
}

/** A dungeon that is rolled in the wild is the one that the party has come upon. */
export function hexForDungeon(desk: Desk): Hex | undefined {
  const [here, map] = [hexNow(desk), marshMapOf(desk)];
  return here && map && isLand(map.region, here) && freeIn(desk, map)(here) ? here : hexSomeDaysOff(desk);
}
