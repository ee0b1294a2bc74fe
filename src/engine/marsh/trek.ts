import type { Dice } from '../dice';
import type { Library } from '../library';
import { hasArrived, isSameHex, type Ground, type Hex, type Leg, type Side } from '../region';
import { travel, type Travel, type TravelInputs } from './travel';
import { rollForage, rollLost } from './wayfaring';

export interface TrekInputs extends TravelInputs {
  /**
   * Given on a morning when the party could get lost. It holds the ground of the next step, and the legs to
   * follow instead if the party strays left or right.
   */
  astray?: { step: Ground } & Partial<Record<Side, Leg[]>>;
  forages?: boolean;
  /** The march ends when the party has walked this hex, and the rest of its route waits. */
  haltIn?: Hex;
}

export interface Trek extends Travel {
  strays?: Side;
  foraged?: number;
  hasHalted?: true;
}

/** Calls `travel` as though the route ended in `haltIn`, if that lies ahead, and then gives the route its end back. */
function travelToHalt(library: Library, dice: Dice, inputs: TrekInputs): Trek {
  const { route, haltIn } = inputs;
  const isHalt = ({ hex, meant }: Leg): boolean => !meant && isSameHex(hex, haltIn);
  const first =
    route?.legs.findIndex((leg, index) => index >= route.leg && leg.hexes > 0 && isHalt(leg)) ?? -1;
  if (!route || first < 0) return travel(library, dice, inputs);
  const { legs } = route;
  const end = legs[first + 1]?.crossing ? first + 2 : first + 1;
  const made = travel(library, dice, { ...inputs, route: { ...route, legs: legs.slice(0, end) } });
  const reached = made.route ?? route;
  return { ...made, route: { ...reached, legs }, ...(hasArrived(reached) && { hasHalted: true }) };
}

/** Calls `travel` after making the morning's throws for getting lost (S82) and for foraging (S83). */
export function trek(library: Library, dice: Dice, inputs: TrekInputs): Trek {
  const { astray, route, party } = inputs;
  const { strays: side } = astray ? rollLost(library, dice.at('bearings'), { ...astray.step, party }) : {};
  // If the sea or the map's edge blocks the side that was rolled, the party strays to the other.
  const strays = side && ([side, 'left', 'right'] as const).find((open) => astray?.[open]);
  const legs = strays && astray?.[strays];
  const foraged = inputs.forages ? rollForage(library, dice.at('food')).rations : undefined;
  return {
    ...travelToHalt(library, dice, route && legs ? { ...inputs, route: { ...route, legs } } : inputs),
    ...(strays && { strays }),
    ...(foraged !== undefined && { foraged }),
  };
}
