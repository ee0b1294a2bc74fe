import {
  entriesAround,
  isFollowedUp,
  isLive,
  type Entry,
  type Fact,
  type MoveContext,
  type RolledEntity,
} from '../core';

/**
 * Removes the pins of treasure maps, lairs and rumoured hoards that were rerolled or deleted. Those pins are
 * facts of later entries. `left` is what the entry `before` holds now.
 */
export function unpinGone(context: MoveContext, before: Entry, left: RolledEntity[]): void {
  const { world, records } = context;
  const isLeft = (id: string): boolean => left.some((held) => held.id === id);
  const hadLair = (id: string): boolean => isFollowedUp(world, 'lair', id);
  const isGone = (fact: Fact): boolean => {
    if (fact.is !== 'pinned' || fact.pin.entry !== before.id) return false;
    const { kind, pile, isHoard } = fact.pin;
    if (pile) return !isLeft(pile) && !isFollowedUp(world, 'map', pile);
    if (isHoard) return left.every(({ is }) => is !== 'pile');
    return kind === 'lair' && !left.some(({ id }) => hadLair(id));
  };
  const pins = [...world.region.pins.values()].filter((pin) => isGone({ is: 'pinned', pin }));
  if (pins.length === 0) return;
  for (const entry of entriesAround(records, before))
    if (isLive(entry) && entry.facts.some(isGone))
      context.put('entries', { ...entry, facts: entry.facts.filter((fact) => !isGone(fact)) });
}
