import type { MoveContext } from '../desk';
import type { Fact } from '../facts';
import type { RolledEntity } from '../holdings';
import { entriesAround } from '../later';
import { isLive, type Entry } from '../records/schemas';
import { followUpKey } from '../world';

/**
 * A treasure map, a lair and a rumoured hoard are pinned by a later entry than the one that rolled them. When they are
 * rerolled or deleted, that pin must go too. `left` is what `before` holds now.
 */
export function unpinGone(context: MoveContext, before: Entry, left: RolledEntity[]): void {
  const { world, records } = context;
  const isLeft = (id: string): boolean => left.some((held) => held.id === id);
  const hadLair = (id: string): boolean => world.followUps.has(followUpKey('lair', id));
  const isGone = (fact: Fact): boolean => {
    if (fact.is !== 'pinned' || fact.pin.entry !== before.id) return false;
    const { kind, pile, isHoard } = fact.pin;
    if (pile) return !isLeft(pile) && !world.followUps.has(followUpKey('map', pile));
    if (isHoard) return !left.some(({ is }) => is === 'pile');
    return kind === 'lair' && !left.some(({ id }) => hadLair(id));
  };
  const pins = [...world.pins.values()].filter((pin) => isGone({ is: 'pinned', pin }));
  if (pins.length === 0) return;
  for (const entry of entriesAround(records, before))
    if (isLive(entry) && entry.facts.some(isGone))
      context.put('entries', { ...entry, facts: entry.facts.filter((fact) => !isGone(fact)) });
}
