import {
  copyChanges,
  faultIn,
  isLazy,
  keptAside,
  openCampaign,
  type Change,
  type Entry,
  type Game,
  type Records,
} from '../../game/core';
import type { MoveRunner } from '../move-runner';
import type { Pending } from '../persistence';
import { unwatched } from '../transactions';
import { Outdated } from './client';
import type { DiskChange } from './protocol';

/** An empty browser stores what it is given this many records at a time. */
const FILL_SIZE = 2000;

/** Returns a change from disk as a change to memory. A record that cannot be read goes aside instead. */
function checked(game: Game, { store, id, record }: DiskChange): Change {
  const reason = record === undefined ? undefined : faultIn(game.recordKinds[store].schema, record);
  if (!reason) return { store, id, after: record as Records[typeof store] | undefined };
  const after = keptAside(store, record, reason);
  return { store: 'aside', id: after.id, after };
}

/** Copies changes into the records, unless the write counter has left `count` or a move is waiting to be saved. */
async function copyIn(runner: MoveRunner, changes: Change[], count: number): Promise<Pending> {
  const { persistence } = runner;
  const pendingMove = await runner.runUnasked(
    (context) => {
      if (persistence.count !== count || persistence.pending.some((move) => !move.isOnDisk))
        throw new Outdated();
      copyChanges(changes)(context);
    },
    { isOnDisk: true },
  );
  // It was rolled back, because another tab saved first.
  if (!pendingMove.isOnDisk) throw new Outdated();
  return pendingMove;
}

/**
 * Copies the disk's changes to a browser that has had none of its own since its write counter was at `count`.
 * Returns the moves that did it. A browser that had no campaign opens the one that was played last.
 */
export async function receive(
  runner: MoveRunner,
  incoming: AsyncIterable<DiskChange>,
  count: number,
): Promise<Pending[]> {
  const { persistence } = runner;
  const isEmpty = persistence.memory.list('campaigns').length === 0;
  // Knowing which entries are stored saves looking for each one that arrives, and reading them all back afterwards.
  if (isEmpty) await persistence.withLoadedRecords(() => persistence.memory.idsOf('entries'));

  const moves: Pending[] = [];
  let changes: Change[] = [];
  let newest: Entry | undefined;
  let storing = Promise.resolve();
  const store = async (batch: Change[]): Promise<void> => {
    moves.push(await copyIn(runner, batch, count));
    count = persistence.count;
  };
  try {
    for await (const change of incoming) {
      if (isEmpty && !change.record) continue;
      const read = checked(runner.game, change);
      changes.push(read);
      const entry = read.store === 'entries' ? (read.after as Entry | undefined) : undefined;
      if (entry && entry.created > (newest?.created ?? 0)) newest = entry;
      if (isEmpty && changes.length >= FILL_SIZE && isLazy(change.store)) {
        // The next batch is read while the browser stores this one.
        await storing;
        storing = unwatched(store(changes));
        changes = [];
      }
    }
  } finally {
    await storing;
  }
  await store(changes);
  if (isEmpty && newest && !runner.hasChosenCampaign())
    await runner.runUnasked(openCampaign(newest.campaign));
  return moves;
}
