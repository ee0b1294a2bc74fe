import type { Move, MoveContext } from './move-context';
import type { RolledEntity } from './rolled-entities';
import type { Extras } from './rolls';
import { followUpOf } from './state';

export function rolledEntityOf(context: MoveContext, entry: string, id: string): RolledEntity {
  const entity = context.entry(entry).holds.find((held) => held.id === id);
  if (!entity) throw new Error('That has been rerolled since, and is no longer there.');
  return entity;
}

/** Builds a move that rolls a follow-up to a rolled entity. If one exists, the move shows it instead. */
export const followUp =
  (
    kind: string,
    entry: string,
    id: string,
    make: (context: MoveContext, entity: RolledEntity, extras: Extras) => void,
  ): Move =>
  (context) => {
    const first = followUpOf(context.world, kind, id);
    if (first) return context.show(first.entry);
    const entity = rolledEntityOf(context, entry, id);
    make(context, entity, {
      id: context.onceId(kind, id),
      from: { entry, path: entity.path },
      facts: [{ is: 'followed', kind, holding: id }],
    });
  };
