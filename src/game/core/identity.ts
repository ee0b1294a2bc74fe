import { isWithin } from '../../engine/dice';
import type { Game } from './game';
import { firstId, type NewRolledEntity, type RolledEntity } from './rolled-entities';
import type { EntryId } from './schemas';

// Rerolling or picking another row gives an entity a new id. Typing a number corrects it and keeps its id.

/** Gives ids to the entities of an entry's first version. */
export const withIds = (entry: EntryId, holds: NewRolledEntity[]): RolledEntity[] =>
  holds.map((entity) => ({ ...entity, id: entity.id ?? firstId(entry, entity) }));

/**
 * Gives ids to the entities of an entry's next version. An entity keeps its id unless it lies at one of the
 * `rerolled` paths or has become something else. New ids are derived from `fresh`, which must be an unused
 * id.
 */
export function withNextIds(
  game: Game,
  before: RolledEntity[],
  holds: NewRolledEntity[],
  rerolled: string[],
  fresh: string,
): RolledEntity[] {
  const isRerolled = (entity: RolledEntity, path: string): boolean =>
    isWithin(entity.origin, path) ||
    (isWithin(path, entity.origin) &&
      game.entityKindOf(entity).isReplacedByNestedReroll?.(entity, path) === true);
  const keyOf = (entity: NewRolledEntity): string =>
    `${entity.is} ${entity.origin} ${game.entityKindOf(entity).identityKey?.(entity) ?? ''}`;
  const kept = before.filter((entity) => !rerolled.some((path) => isRerolled(entity, path)));
  const ids = new Map(kept.map((entity) => [keyOf(entity), entity.id]));
  return holds.map((entity) => ({
    ...entity,
    id: entity.id ?? ids.get(keyOf(entity)) ?? firstId(fresh, entity),
  }));
}
