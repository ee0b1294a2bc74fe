import { PERIOD_NAMES } from '../common';
import type { Library } from '../library';
import { cheapestWays } from './cheapest';
import { paceOf, speedOn, type Ground, type PaceInputs, type Terrain } from './ground';
import { isSameHex, type Hex } from './hex';
import { viaOf } from './legs';
import { surveyOf, type Country } from './survey';

export interface RouteInputs extends PaceInputs {
  from: Hex;
  to: Hex;
  /** If true, the party goes by boat on the ocean, on lakes and along rivers, and on foot elsewhere. */
  byBoat?: boolean;
}

/** A tiny cost, in days, for leaving the straight line. It only breaks ties between equally quick routes. */
const FOR_STRAYING = 1e-12;

/** Returns the quickest route in fair weather, including both ends, or undefined if there is none. */
export function findRoute(library: Library, region: Country, inputs: RouteInputs): Hex[] | undefined {
  const { from, to, byBoat } = inputs;
  const survey = surveyOf(region);
  const end = survey.groundAt(to);
  if (!survey.groundAt(from) || !end || (end.terrain === 'ocean' && !byBoat)) return undefined;

  const { hexMiles, marches } = paceOf(library, inputs);
  const daysOn = (ground: Ground): number => {
    const periods = ground.terrain === 'ocean' ? PERIOD_NAMES.length : Math.max(1, marches.length);
    return hexMiles / (speedOn(library, ground, false, inputs).miles * periods);
  };
  const daysIn = (terrain: Terrain): Record<'fair' | 'rough' | 'road' | 'boat', number> => ({
    fair: daysOn({ terrain }),
    rough: daysOn({ terrain, rough: true }),
    road: daysOn({ terrain, via: 'road' }),
    boat: daysOn({ terrain, via: 'boat' }),
  });
  const days = {
    marshland: daysIn('marshland'),
    forest: daysIn('forest'),
    agricultural: daysIn('agricultural'),
  };
  const atSea = byBoat ? daysOn({ terrain: 'ocean' }) : Infinity;
  const [east, south] = [to[0] - from[0], to[1] - from[1]];

  const { goal, wayBack } = cheapestWays({
    starts: [from],
    isGoal: (hex) => isSameHex(hex, to),
    cost(here, next) {
      const entered = survey.groundAt(next);
      if (!entered) return Infinity;
      const straying = FOR_STRAYING * Math.abs((next[0] - from[0]) * south - (next[1] - from[1]) * east);
      if (entered.terrain === 'ocean') return atSea + straying;
      const via = viaOf(survey, here, next, entered, byBoat);
      const way = via === 'road' || via === 'boat' ? via : entered.rough ? 'rough' : 'fair';
      return days[entered.terrain][way] + straying;
    },
  });
  return goal && wayBack(goal).reverse();
}
