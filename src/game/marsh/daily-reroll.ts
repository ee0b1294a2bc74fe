import { periodOf, travelDayOf, type Party } from '../../engine/common';
import type { TravelInputs } from '../../engine/marsh';
import { heldIn, withInputs, type Entry, type Move, type World } from '../core';

/**
 * Says whether a guide's once-a-day reroll (M4) is offered or spent. Returns undefined if there is no guide,
 * the entry is not a travel encounter, a fight is going on, or the clock has moved on.
 */
export function dailyReroll(world: World, { guide }: Party, entry: Entry): 'offered' | 'spent' | undefined {
  if (
    !guide ||
    world.fight.current ||
    world.clock.movedBy !== entry.id ||
    heldIn(entry, 'check').length === 0
  )
    return undefined;
  return world.marsh.rerollDay === travelDayOf(entry.time) ? 'spent' : 'offered';
}

export const avoid =
  (id: string): Move =>
  (context) => {
    if (dailyReroll(context.world, context.settings.party, context.entry(id)) !== 'offered') return;
    withInputs<TravelInputs>(id, ({ rerolls = [] }, _, { time }) => ({
      rerolls: [...rerolls, periodOf(time)],
      situation: [],
    }))(context);
  };
