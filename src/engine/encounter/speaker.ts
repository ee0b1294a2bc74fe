import { passesForPerson, thinks } from '../creatures';
import type { Dice } from '../dice';
import type { Library } from '../library';
import {
  establishmentOf,
  humanFaces,
  isMixed,
  namesOf,
  rollPeople,
  rollPerson,
  type MetGroup,
  type Person,
} from '../people';
import type { Reaction } from './reaction';

/** Whoever speaks for a group: someone new, or the id of someone known. */
export type Speaker = (Person & { people: string; path: string }) | { known: string; path: string };

interface Met {
  reaction: Reaction;
  motive?: string;
  speaker?: Speaker;
}

/** Adds a speaker to `met` if it has none and the group can talk (S94). `dice` is at the meeting's path. */
export function introduce(library: Library, dice: Dice, group: MetGroup, met: Met): void {
  if (met.speaker || !library.sections.people || !thinks(group)) return;
  const at = dice.at('speaker');
  const people = isMixed(group) ? rollPeople(library, at) : group.name;
  const isMonster = group.kind === 'monster';
  // The dungeon's tables list humans by calling, such as bandits, so no table of names matches them.
  const isHuman = !isMonster && group.hd !== undefined && !namesOf(library, people);
  const person = rollPerson(library, at, {
    people: group.city?.guise ?? (isHuman ? 'Emberi' : people),
    faces: group.city?.guise ?? (isHuman || passesForPerson(group) ? humanFaces(group.sort) : people),
    motive: met.motive,
    trade: group.kind === 'ship' ? 'ship' : (establishmentOf(group) ?? group.occupation?.title),
    isHostile: met.reaction.hostile,
    isClassed: !!group.classed?.length || (isHuman && (group.hd ?? 0) >= 2),
    isMonster,
  });
  met.speaker = { ...person, people, path: at.path };
}
