import { DEFAULT_PARTY, measure, switchesOf, type Party, type PeriodName, type Switched } from '../common';
import type { Library } from '../library';

export const TERRAINS = ['marshland', 'forest', 'agricultural', 'ocean'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** The ways to travel other than across country. `water` means on foot along a shore. */
export const VIAS = ['road', 'water', 'boat'] as const;
export type Via = (typeof VIAS)[number];

export interface Ground {
  terrain: Terrain;
  via?: Via;
  rough?: boolean;
}

/** The settings that turn a movement rate into miles and hexes. Their defaults are stand-in rules (S7). */
export interface Pace {
  paceDivisor: number;
  hexMiles: number;
  marches: PeriodName[];
}

export interface PaceInputs extends Switched {
  party?: Partial<Party>;
  pace?: Partial<Pace>;
}

export function paceOf(library: Library, { pace }: PaceInputs): Pace {
  const usual = library.rules('standIns');
  return {
    paceDivisor: measure('The pace’s divisor', pace?.paceDivisor ?? usual.paceDivisor, 'above 0'),
    hexMiles: measure('The miles in a hex', pace?.hexMiles ?? usual.hexMiles, 'above 0'),
    marches: pace?.marches ?? usual.marches,
  };
}

export function checkGround({ terrain, via }: Ground): void {
  if (!TERRAINS.includes(terrain))
    throw new RangeError(`The terrain is one of ${TERRAINS.join(', ')}, not “${terrain}”.`);
  if (via !== undefined && !VIAS.includes(via))
    throw new RangeError(`The way is one of ${VIAS.join(', ')}, not “${via}”.`);
}

export interface Speed {
  /** Miles in a whole period's march. */
  miles: number;
  /** The landscape multiplier, and the rate for fleeing in inches. Neither applies at sea. */
  times?: number;
  fleeing?: number;
}

/** Returns the party's speed from the landscape multiplier (M1), which heavy rain lowers (M2). */
export function speedOn(library: Library, ground: Ground, heavyRain: boolean, inputs: PaceInputs): Speed {
  const { terrain, via, rough } = ground;
  if (terrain === 'ocean') return { miles: library.rules('standIns').seaMiles };
  const { landscape, slowing } = library.rules('marsh');
  const hex = rough ? Math.min(landscape[terrain], landscape.rough) : landscape[terrain];
  const fair = via === 'road' || via === 'boat' ? landscape.road : hex;
  const times = heavyRain ? Math.max(fair - slowing, switchesOf(inputs).boggedDown ? 0 : 1) : fair;
  const fleeing =
    measure('The movement rate', inputs.party?.move ?? DEFAULT_PARTY.move, 'of 0 or more') * times;
  return { miles: fleeing / paceOf(library, inputs).paceDivisor, times, fleeing };
}

/** Tests whether the party travels in this period. A ship sails in all of them. */
export const marchesIn = (period: PeriodName, ground: Ground, pace: Pace): boolean =>
  ground.terrain === 'ocean' || pace.marches.includes(period);
