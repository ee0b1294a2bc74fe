import type { Dice } from '../dice';
import type { Library } from '../library';
import type { Ground, Leg, Side } from '../region';
import { travel, type Travel, type TravelInputs } from './travel';
import { rollForage, rollLost } from './wayfaring';

export interface TrekInputs extends TravelInputs {
  /**
   * Given on a morning when the party could get lost. It holds the ground of the next step, and the legs to
   * follow instead if the party strays left or right.
   */
  astray?: { step: Ground } & Partial<Record<Side, Leg[]>>;
  forages?: boolean;
}

export interface Trek extends Travel {
  strays?: Side;
  foraged?: number;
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
    ...travel(library, dice, route && legs ? { ...inputs, route: { ...route, legs } } : inputs),
    ...(strays && { strays }),
    ...(foraged !== undefined && { foraged }),
  };
}
