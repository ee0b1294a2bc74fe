import {
  copyChanges,
  EAGER_STORES,
  faultIn,
  isLazy,
  keptAside,
  openCampaign,
  repairOnOpen,
  takeInUnasked,
  type Change,
  type Entry,
  type Game,
  type Records,
} from '../../game/core';
import { writeBackup } from '../backing-up';
import { checkedLists } from '../backup-file';
import type { MoveRunner } from '../move-runner';
import type { Pending } from '../persistence';
import { BATCH } from '../reading';
import type { Key } from '../writing';
import { Outdated, type DiskClient } from './client';
import { deletions, differences, listsOf } from './comparing';
import type { CopyReason } from './copy-names';
import { keyText, Outbox, type Unsent } from './outbox';
import { byStoreOrder, type DiskChange, type Position } from './protocol';

/** A save is cut into requests of about this many characters. An ordinary move is a few thousand. */
const REQUEST_SIZE = 8_000_000;

/** An empty browser stores what it is given this many records at a time. */
const FILL_SIZE = 4000;

/** Returns a change from disk as a change to memory. A record that cannot be read goes aside instead. */
function checked(game: Game, { store, id, record }: DiskChange): Change {
  const reason = record === undefined ? undefined : faultIn(game.recordKinds[store].schema, record);
  if (!reason) return { store, id, after: record as Records[typeof store] | undefined };
  const after = keptAside(store, record, reason);
  return { store: 'aside', id: after.id, after };
}

/** Returns keys in the batches in which their records are read. A picture is large, so it is read alone. */
function* batchesOf(keys: Key[]): Generator<Key[]> {
  const sorted = keys.toSorted(byStoreOrder);
  for (let start = 0; start < sorted.length;) {
    const size = sorted[start]?.store === 'pictures' ? 1 : BATCH;
    yield sorted.slice(start, (start += size));
  }
}

/** Brings the browser and the disk into step, once. It throws `Outdated` if either changes in the meantime. */
export class Exchange {
  private readonly runner: MoveRunner;
  private readonly client: DiskClient;
  private readonly outbox: Outbox;
  /** Is told how many records have arrived so far. */
  private readonly onProgress: (records: number) => void;

  constructor(runner: MoveRunner, client: DiskClient, onProgress: (records: number) => void) {
    this.runner = runner;
    this.client = client;
    this.outbox = new Outbox(runner.persistence);
    this.onProgress = onProgress;
  }

  readUnsent(): Promise<Unsent> {
    return this.outbox.read(this.runner.saver.failure !== undefined);
  }

  async run(disk: Position): Promise<void> {
    const unsent = await this.readUnsent();
    const { link, keys } = unsent;
    const { memory } = this.runner.persistence;
    if (keys.length === 0 && EAGER_STORES.every((store) => memory.list(store).length === 0))
      return this.receive(0, disk, unsent);
    if (link?.folder !== disk.folder || link.save > disk.save) return this.merge(disk, unsent);
    if (link.save < disk.save)
      return keys.length > 0 ? this.merge(disk, unsent) : this.receive(link.save, disk, unsent);
    if (keys.length > 0 || link.sent < unsent.count) await this.send(keys, disk, unsent);
  }

  /** Copies the disk's changes to a browser that has none of its own. */
  private async receive(since: number, disk: Position, { count }: Unsent): Promise<void> {
    const { runner } = this;
    const { persistence } = runner;
    const isFirstFill = persistence.memory.list('campaigns').length === 0;
    const applied: Pending[] = [];
    let [expected, arrived] = [count, 0];
    let changes: Change[] = [];
    let newest: Entry | undefined;
    const apply = async (): Promise<void> => {
      const copy = copyChanges(changes);
      const pendingMove = await runner.runUnasked((context) => {
        if (persistence.count !== expected || persistence.pending.some((move) => !move.disk))
          throw new Outdated();
        copy(context);
      }, 'received');
      if (!pendingMove.disk) throw new Outdated();
      applied.push(pendingMove);
      [changes, expected] = [[], persistence.count];
    };
    for await (const change of this.client.changes(since, disk)) {
      if (isFirstFill && !change.record) continue;
      const read = checked(runner.game, change);
      const entry = read.store === 'entries' ? (read.after as Entry | undefined) : undefined;
      if (entry && entry.created > (newest?.created ?? 0)) newest = entry;
      if (++arrived % BATCH === 0) this.onProgress(arrived);
      if (changes.push(read) >= FILL_SIZE && isFirstFill && isLazy(change.store)) await apply();
    }
    await apply();
    await this.outbox.setLink({ folder: disk.folder, save: disk.save, sent: count }, applied);
    if (isFirstFill && newest && !runner.hasChosenCampaign())
      await runner.runUnasked(openCampaign(newest.campaign));
  }

  /** Merges all that is on disk as a backup is merged, and then sends whatever the disk lacks. */
  private async merge(disk: Position, before: Unsent): Promise<void> {
    const { runner, client } = this;
    const { persistence } = runner;
    const onDisk: DiskChange[] = [];
    for await (const change of client.changes(0, disk))
      if (onDisk.push(change) % BATCH === 0) this.onProgress(onDisk.length);
    const backup = { ...checkedLists(runner.game, listsOf(onDisk)), made: disk.save };
    const deletedAt = deletions(onDisk, before, persistence.memory);
    // What this browser alone has of a campaign that was deleted elsewhere would otherwise be in no copy.
    if ([...deletedAt.keys()].some((id) => persistence.memory.get('campaigns', id)))
      await writeBackup(persistence, client.saveCopy('deletion'));
    // History is read here, where no move has to wait for it.
    for (const { id } of backup.campaigns)
      await persistence.withLoadedRecords(() => persistence.memory.history(id));
    await runner.runUnasked(takeInUnasked(backup, deletedAt));
    if (persistence.memory.list('campaigns').length === 0) await runner.runUnasked(repairOnOpen);

    const unsent = await this.readUnsent();
    if (unsent.count !== persistence.count) throw new Outdated();
    const keys = await persistence.withLoadedRecords(() => differences(onDisk, persistence.memory));
    // Only the records that come straight from disk carry a save's number, and those are to be erased.
    const erases = keys.some((key) => 'save' in key);
    await this.send(keys, disk, { ...unsent, copyFirst: unsent.copyFirst ?? (erases ? 'merge' : undefined) });
  }

  private async send(keys: Key[], disk: Position, { count, unsaved, copyFirst }: Unsent): Promise<void> {
    const { pending } = this.runner.persistence;
    const unstored = pending.filter((move) => move.disk || unsaved.includes(move));
    const overlay = new Map(
      unstored.flatMap(({ changes }) => changes.map((change) => [keyText(change), change.after])),
    );
    const sentChanges = unsaved.map(({ changes }) => changes);
    let position: Position = { folder: disk.folder, save: disk.save };
    let reason: CopyReason | undefined = copyFirst;
    let [lines, size] = [[] as string[], 0];
    const flush = async (): Promise<void> => {
      if (lines.length > 0 || reason) position = await this.client.save(position, lines, reason);
      [lines, size, reason] = [[], 0, undefined];
    };
    for (const batch of batchesOf(keys))
      for (const change of await this.outbox.recordsOf(batch, overlay)) {
        if (size > REQUEST_SIZE && isLazy(change.store)) await flush();
        const line = JSON.stringify(change);
        lines.push(line);
        size += line.length;
      }
    await flush();
    // A move that has been run again since has other changes, which are still to be sent.
    const covered = unsaved.filter(({ changes }, index) => changes === sentChanges[index]);
    for (const move of covered) move.disk = 'sent';
    await this.outbox.setLink({ ...position, sent: count }, covered);
  }
}
