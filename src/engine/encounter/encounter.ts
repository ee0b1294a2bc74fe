import { thinks, type Group, type Stats } from '../creatures';
import type { Dice } from '../dice';
import { rollText, type Library } from '../library';
import type { Troop } from '../packs';
import { rollKnown, standingsWith, type MetGroup } from '../people';
import type { Classed } from './classed';
import { rollReaction, type MeetingInputs, type Reaction } from './reaction';
import { introduce, type Speaker } from './speaker';
import { rollFeet, rollSurprise, type Surprised } from './surprise';

export type Lair = 'camp' | 'settlement' | 'village';

/** A patrol's members of one rank. Each officer is a squad alone. */
export interface Squad {
  troop: Troop;
  hitPoints: number[];
  path: string;
  stats?: Stats;
  spells?: string[];
  magicWeapon?: string;
  spellsADay?: number;
  companion?: Group;
}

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

export interface Meeting {
  surprised: Surprised;
  reaction: Reaction;
  speaker?: Speaker;
}

export interface Encounter extends Group, Particulars, Meeting {
  classed: Classed[];
  feet: number;
  /** Cthuloids have none (E4). */
  motive?: string;
  /** The path of the whole encounter. */
  at: string;
}

/** Whether the speaker is known comes first, since the party's standing with them bears on the reaction. */
function react(
  library: Library,
  dice: Dice,
  group: MetGroup,
  inputs: MeetingInputs,
): Omit<Meeting, 'surprised'> {
  const at = dice.at('speaker');
  const known = thinks(group) ? rollKnown(library, at, group, inputs) : undefined;
  const situation = [...standingsWith(group, known, inputs.standings), ...(inputs.situation ?? [])];
  return {
    reaction: rollReaction(
      library,
      dice,
      group,
      { party: inputs.party, situation },
      group.city !== undefined,
    ),
    ...(known && { speaker: { known: known.id, path: at.path } }),
  };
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
  const reacted = react(library, dice, met, inputs);
  const encounter: Encounter = { classed: [], ...met, surprised, feet, ...reacted, at: dice.path };
  if (met.kind !== 'cthuloid') {
    encounter.motive = rollText(library, dice, 'motive', thinks(met) ? 'thinking-motive' : 'simple-motive');
  }
  if (!inputs.speakerLater) introduce(library, dice, met, encounter);
  return encounter;
}

/** The party comes upon a group that was rolled earlier, in a place that sets the distance. */
export function comeUpon(library: Library, dice: Dice, group: Group, inputs: MeetingInputs): Meeting {
  const meeting = { surprised: rollSurprise(library, dice), ...react(library, dice, group, inputs) };
  introduce(library, dice, group, meeting);
  return meeting;
}
