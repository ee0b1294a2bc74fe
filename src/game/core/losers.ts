import { idFrom } from './ids';
import type { MoveContext } from './move-context';
import type { Records, StoreName } from './record-kinds';
import type { Version } from './schemas';
import type { Loser } from './versioning';

/**
 * When two machines change the same record, a merge keeps one version, and the other is the "loser". This
 * returns the record that stores the loser. Its id comes from its content, so a repeated merge adds no second
 * copy.
 */
export const losingVersion = (store: string, of: string, loser: Loser): Version => ({
  id: idFrom(store, of, loser),
  store,
  of,
  ...(loser.field && { field: loser.field }),
  value: loser.value,
});

/** Stores the losing version so that the referee can bring it back, with its dice if it is an entry. */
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
