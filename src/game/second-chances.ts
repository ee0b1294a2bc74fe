import { travelDayOf, type Party } from '../engine/common';
import { heldIn, type Held } from './holdings';
import type { Entry } from './records/schemas';
import type { World } from './world';

// When a result offers to be read or rolled again. The moves are in `moves/revise.ts`.

/** Whether the party's figures that bore on a reaction have been corrected since. */
export const isStale = ({ party: then }: Held<'reaction'>, party: Party): boolean =>
  Object.entries(then).some(([field, value]) => party[field as keyof Party] !== value);

/** M4: a guide is along and the party still stands at this encounter. One reroll a day. */
export function dailyReroll(world: World, { guide }: Party, entry: Entry): 'offered' | 'spent' | undefined {
  if (!guide || world.clockBy !== entry.id || heldIn(entry, 'check').length === 0) return undefined;
  return world.rerollDay === travelDayOf(entry.time) ? 'spent' : 'offered';
}
