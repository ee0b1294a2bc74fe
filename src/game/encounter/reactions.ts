import type { Party } from '../../engine/common';
import type { MeetingInputs, Modifier } from '../../engine/encounter';
import { withInputs, type Held, type Move } from '../core';

/** What the players did about it. A modifier of 0 is taken away. */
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

/** Whether the party's figures that bore on a reaction have been corrected since. */
export const isStale = ({ party: then }: Held<'reaction'>, party: Party): boolean =>
  Object.entries(then).some(([field, value]) => party[field as keyof Party] !== value);
