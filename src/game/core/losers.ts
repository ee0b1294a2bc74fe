import { idFrom } from './ids';
import type { MoveContext } from './move-context';
import type { Records, StoreName } from './record-kinds';
import type { Version } from './schemas';
import type { Loser } from './versioning';

/** Returns the record of what lost a merge. Its id comes from its content, so that it is kept once. */
export const losingVersion = (store: string, of: string, loser: Loser): Version => ({
  id: idFrom(store, of, loser),
  store,
  of,
  ...(loser.field && { field: loser.field }),
  value: loser.value,
});

/** Stores what lost a merge, with its dice if it is an entry. */
export function setAsLoser(
  context: MoveContext,
  store: StoreName,
  of: string,
  loser: Loser,
  dice?: Records['rolls'],
): void {
  const version = losingVersion(store, of, loser);
  if (context.get('versions', version.id)) return;
  context.write('versions', version.id, undefined, version);
  if (dice) context.write('rolls', version.id, undefined, { ...dice, id: version.id });
}
