import { idFrom } from './ids';
import type { MoveContext } from './move-context';
import type { Records, StoreName } from './record-kinds';
import type { Loser } from './versioning';

type Dice = Records['rolls'] | undefined;

/** Stores the version that lost a merge, under an id derived from its content so that it is kept once. */
export function setAsLoser(
  context: MoveContext,
  store: StoreName,
  of: string,
  loser: Loser,
  dice?: Dice,
): void {
  const id = idFrom(store, of, loser);
  if (context.get('versions', id)) return;
  context.write('versions', id, undefined, {
    id,
    store,
    of,
    ...(loser.field && { field: loser.field }),
    value: loser.value,
  });
  if (dice) context.write('rolls', id, undefined, { ...dice, id });
}
