import * as z from 'zod/mini';
import { join } from '../../engine/dice';
import type { Encounter } from '../../engine/encounter';
import { figure, listed, rolledEntitySchema, type NewRolledEntity } from '../core';
import { armingFormula, type ArmourSwitch } from '../creatures';

// The words of these two lines of a marsh encounter can change after the roll, with the armour switch or with a
// corrected move. Each therefore keeps its figures in a rolled entity.

export const nightSchema = rolledEntitySchema('night', {
  base: z.int(),
  watch: z.optional(z.array(z.string())),
});

/** `party` is the party's rate here, which is its movement rate times `landscape`. */
export const flightSchema = rolledEntitySchema('flight', { party: z.number(), landscape: z.number() });

type Night = NewRolledEntity<z.infer<typeof nightSchema>>;
type Flight = NewRolledEntity<z.infer<typeof flightSchema>>;

export function nightEntity({ at, arming }: Encounter): Night | undefined {
  const path = join(at, '_night');
  return arming && { is: 'night', path, origin: path, base: arming.base, watch: arming.watch };
}

export function flightEntity({ at, fleeing, landscape }: Encounter): Flight | undefined {
  if (fleeing === undefined || landscape === undefined) return undefined;
  const path = join(at, '_flight');
  return { is: 'flight', path, origin: path, party: fleeing, landscape };
}

export function nightWords(campaign: ArmourSwitch, { base, watch }: Night): string {
  const sleepers = watch ? `On watch: ${listed(watch)}. The others` : 'All but the watch';
  return `${sleepers} are asleep, and need (${armingFormula(campaign, base)}) rounds to put on armour`;
}

/** Gives both sides' rates in a chase (M1). The fastest of `moves` sets the pursuers' pace. */
export const flightWords = ({ party, landscape }: Flight, moves: number[]): string =>
  `The party can flee at ${figure(party)}″, and they can chase at ${figure(Math.max(0, ...moves) * landscape)}″ (both ×${figure(landscape)} for the terrain)`;
