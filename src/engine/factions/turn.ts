import { wholeNumber } from '../common';
import type { Dice } from '../dice';
import type { Library } from '../library';

export interface TurnInputs {
  /** This many of the faction's resources bear on its goal. */
  resources?: number;
  /** This many of its rival's resources stand in the way. */
  rivalResources?: number;
}

export interface FactionTurn {
  marks: 0 | 1 | 2;
  /** This is the d6 alone, and `total` has the resources in it. */
  die: number;
  total: number;
}

const MOST_RESOURCES = 1000;

/** Rolls one faction's turn (S214). It reads no table, so it works with the packs of any release. */
export function rollFactionTurn(
  _library: Library,
  dice: Dice,
  { resources = 0, rivalResources = 0 }: TurnInputs = {},
): FactionTurn {
  const modifier =
    wholeNumber('The number of resources', resources, 0, MOST_RESOURCES) -
    wholeNumber('The number of the rival’s resources', rivalResources, 0, MOST_RESOURCES);
  const die = dice.roll('turn', 'The faction’s turn', '1d6');
  const total = die + modifier;
  return { marks: total >= 6 ? 2 : total >= 4 ? 1 : 0, die, total };
}

/** Returns how many of a faction's resources bear on a turn (S215). */
export const bearingResources = (library: Library, count: number): number =>
  Math.min(count, library.sections.factionTurns?.mostResources ?? count);
