import type { Dice } from '../dice/dice';
import type { Library } from '../tables/library';
import { rollText } from '../tables/read';
import type { Squad } from '../city/patrol';
import type { Classed } from './classed';
import type { Group } from './group';
import { rollReaction, thinks, type MeetingInputs, type Reaction } from './reaction';
import { rollFeet, rollSurprise, type Surprised } from './surprise';

export type Lair = 'camp' | 'settlement' | 'village';

/** What a group may have besides its figures, by where it is met. */
export interface Particulars {
  classed?: Classed[];
  city?: { establishment?: string; tie?: string; guise?: string };
  squads?: Squad[];
  lair?: Lair;
  /** The number rolled, and what the lair multiplied it by. */
  multiplied?: { rolled: number; times: number };
  occupation?: { title: string; of?: string };
  mounts?: { common: string; rare?: string };
  /** By, On or In the water. */
  place?: 'B' | 'O' | 'I';
  ship?: string;
  /** M15 */
  nearCamp?: boolean;
  /** E5: at night, the rounds that each sleeper needs to arm. */
  arming?: { base: number; members: { name: string; rounds: number }[] };
  /** M1: the party's rate for fleeing, in inches. */
  fleeing?: number;
}

export interface Encounter extends Group, Particulars {
  classed: Classed[];
  surprised: Surprised;
  feet: number;
  reaction: Reaction;
  /** Cthuloids have none (E4). */
  motive?: string;
  /** The path of the whole encounter. */
  at: string;
}

/** What every encounter has, whoever is met. None of it depends on the creature, so it sits beside it. */
export function meet(
  library: Library,
  dice: Dice,
  met: Group & Particulars,
  inputs: MeetingInputs,
): Encounter {
  const surprised = rollSurprise(library, dice);
  const feet = rollFeet(library, dice, surprised);
  const reaction = rollReaction(library, dice, met, inputs, met.city !== undefined);
  const encounter: Encounter = { classed: [], ...met, surprised, feet, reaction, at: dice.path };
  if (met.kind !== 'cthuloid') {
    encounter.motive = rollText(library, dice, 'motive', thinks(met) ? 'thinking-motive' : 'simple-motive');
  }
  return encounter;
}
