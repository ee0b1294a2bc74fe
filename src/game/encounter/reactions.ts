import type { Party } from '../../engine/common';
import type { MeetingInputs, Modifier } from '../../engine/encounter';
import { withInputs, type Held, type Move } from '../core';

/** Sets a reaction modifier for something that the players did. A value of 0 removes it. */
export const setSituation = (id: string, modifier: Modifier): Move =>
  withInputs<MeetingInputs>(id, ({ situation = [] }) => ({
    situation: [
      ...situation.filter(({ label }) => label !== modifier.label),
      ...(modifier.value ? [modifier] : []),
    ],
  }));

export const readReactionAgain = (id: string): Move =>
  withInputs<MeetingInputs>(id, ({ party }, { campaign: { charisma, outsiders, weapons } }) => ({
    party: { ...party, charisma, outsiders, weapons },
  }));

/** Tests whether the party settings that affected a reaction have changed since it was rolled. */
export const isStale = ({ party: then }: Held<'reaction'>, party: Party): boolean =>
  Object.entries(then).some(([field, value]) => party[field as keyof Party] !== value);
