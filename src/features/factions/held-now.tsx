import type { ReactNode } from 'react';
import { holderOf } from '../../game/binder';
import { heldIn, joined } from '../../game/core';
import { creaturesOf, DRIVEN_OUT, hasCondition } from '../../game/creatures';
import { dungeonPageId } from '../../game/dungeon';
import { calledInSentence } from '../../game/factions';
import { pinId } from '../../game/region';
import { useView } from '../../store/context';
import type { EntryProps } from '../frame';

/** Says, on the entry of a lair or of a dungeon's level, that a faction has taken it since. */
export function HeldNow({ entry }: EntryProps): ReactNode {
  const view = useView();
  const dungeon = view.world.dungeon.levels.get(entry.id)?.dungeon;
  const holder = holderOf(view, dungeon ? dungeonPageId(view, dungeon) : pinId(entry.id));
  if (!holder) return undefined;
  const creatures = heldIn(entry, 'band').flatMap((band) => creaturesOf(view.world, band));
  const fate = creatures.some((one) => hasCondition(one, DRIVEN_OUT)) && 'These occupants were driven out.';
  return (
    <p className="text-accent font-serif">
      {joined([`The place is now held by ${calledInSentence(holder.name)}.`, fate], ' ')}
    </p>
  );
}
