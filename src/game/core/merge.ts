import { setAsLoser } from './losers';
import type { MoveContext } from './move-context';
import { EAGER_STORES, recordKindOf, type Records, type StoreName } from './record-kinds';

/**
 * Merges a backup into the stored records by id, and each kind of record decides which version wins. No stamp
 * is renewed, so merging twice or in the other direction gives the same result.
 */
export function merge(context: MoveContext, backup: Backup): void {
  const theirDice = new Map(backup.rolls.map((roll) => [roll.id, roll]));
  const adopt = <Name extends StoreName>(
    store: Name,
    here: Records[Name] | undefined,
    next: Records[Name],
  ): void => {
    context.write(store, next.id, here, next);
    const dice = (store === 'entries' || store === 'versions') && theirDice.get(next.id);
    if (dice) context.write('rolls', next.id, here && context.get('rolls', next.id), dice);
  };

  for (const store of EAGER_STORES) {
    for (const there of backup[store]) {
      const here = context.get(store, there.id);
      const { kept, lost } = here
        ? recordKindOf(context.game, store).merged(here, there)
        : { kept: there, lost: [] };
      if (kept !== here) adopt(store, here, kept);
      for (const loser of lost) setAsLoser(context, store, there.id, loser);
    }
  }

  context.records.expect(
    'pictures',
    backup.pictures.map(({ id }) => id),
  );
  for (const picture of backup.pictures)
    if (!context.get('pictures', picture.id)) adopt('pictures', undefined, picture);

  const campaigns = new Set(backup.entries.map(({ campaign }) => campaign));
  const ours = new Map(
    [...campaigns].flatMap((id) => context.records.history(id)).map((entry) => [entry.id, entry]),
  );
  const disputes = backup.entries.flatMap((there) => {
    const here = ours.get(there.id);
    if (!here) adopt('entries', undefined, there);
    const outcome = here && context.game.recordKinds.entries.merged(here, there);
    return here && outcome && (outcome.kept !== here || outcome.lost.length > 0)
      ? [{ here, ...outcome }]
      : [];
  });
  context.records.expect(
    'rolls',
    disputes.map(({ here }) => here.id),
  );
  for (const { here, kept, lost } of disputes) {
    const dice = kept === here ? theirDice.get(here.id) : context.get('rolls', here.id);
    for (const loser of lost) setAsLoser(context, 'entries', here.id, loser, dice);
    if (kept !== here) adopt('entries', here, kept);
  }
}

export type Backup = { made: number } & { [Name in StoreName]: Records[Name][] };
