import { switchesOf, type Switched } from '../common';
import type { Dice } from '../dice';
import { comeUpon, type Meeting, type MeetingInputs } from '../encounter';
import { sameWords, type Library } from '../library';
import type { HoardPlace } from './container';
import { Gatherer } from './gatherer';
import type { Hoard, TreasureMap } from './hoard';

export interface HoardInputs extends Switched {
  type: string;
  /** Whose lair it is, for the log. */
  owner?: string;
}

/** Rolls a hoard of a treasure type, in a container that suits the setting. */
export function gatherHoard(library: Library, dice: Dice, inputs: HoardInputs, setting: HoardPlace): Hoard {
  const table = library.treasureTypes.get(inputs.type);
  if (!table) {
    const types = [...library.treasureTypes.keys()].join(', ');
    throw new RangeError(`There is no treasure type “${inputs.type}”. The types are ${types}.`);
  }
  return new Gatherer(library, switchesOf(inputs)).table(dice, 'row', table).done(dice, setting);
}

export const rollHoard = (library: Library, dice: Dice, inputs: HoardInputs): Hoard =>
  gatherHoard(library, dice, inputs, /\bwater\b/i.test(inputs.type) ? 'water' : 'lair');

/**
 * Rolls one treasure map at the path that it had in its hoard, so that the hoard's throws can be reused. If a
 * party is given, it has reached the treasure and its meeting with the guardian is rolled too.
 */
export function rollMap(
  library: Library,
  dice: Dice,
  inputs: Switched & MeetingInputs & { at: string },
): TreasureMap & { meeting?: Meeting } {
  const map = new Gatherer(library, switchesOf(inputs)).map(dice.at(inputs.at), inputs.at);
  return inputs.party ? { ...map, meeting: comeUpon(library, dice, map.guardian, inputs) } : map;
}

/** The treasure type listed for a creature, or failing that for its family. */
export function lairTypeOf(
  library: Library,
  creature: { name: string; family?: string },
): string | undefined {
  const lairs = Object.entries(library.sections.lairs ?? {});
  const listed = (name: string): string | undefined =>
    lairs.find(([, names]) => names.some((other) => sameWords(other) === sameWords(name)))?.[0];
  return listed(creature.name) ?? listed(creature.name.replace(/s$/, '')) ?? listed(creature.family ?? '');
}
