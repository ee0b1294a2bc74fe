import { EAGER_STORES, repairOnOpen, takeInUnasked } from '../../game/core';
import { writeBackup } from '../backing-up';
import { checkedLists } from '../backup-file';
import type { MoveRunner } from '../move-runner';
import { createPacer } from '../pacing';
import { BATCH } from '../reading';
import type { Key } from '../writing';
import { Outdated, UnknownSave, type DiskClient } from './client';
import { deletions, differences, listsOf } from './comparing';
import { Outbox, type Unsent } from './outbox';
import type { DiskChange, Position } from './protocol';
import { receive } from './receiving';
import { send } from './sending';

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
    if (link.save === disk.save)
      return link.sent < unsent.count || keys.length > 0 ? this.send(keys, disk, unsent) : undefined;
    try {
      await (keys.length > 0 ? this.merge(disk, unsent, link.save) : this.receive(link.save, disk, unsent));
    } catch (error) {
      if (!(error instanceof UnknownSave)) throw error;
      await this.merge(disk, unsent);
    }
  }

  private async *changesOnDisk(since: number, disk: Position): AsyncGenerator<DiskChange> {
    let arrived = 0;
    const pace = createPacer();
    for await (const change of this.client.changes(since, disk)) {
      if (++arrived % BATCH === 0) this.onProgress(arrived);
      yield change;
      await pace();
    }
  }

  private async receive(since: number, disk: Position, { count }: Unsent): Promise<void> {
    const moves = await receive(this.runner, this.changesOnDisk(since, disk), count);
    await this.outbox.setLink(disk, count, moves);
  }

  /**
   * Merges all that is on disk as a backup is merged, and then sends whatever the disk lacks. If the two agreed
   * at the save `since`, a campaign that only one of them has changed is taken just as it is.
   */
  private async merge(disk: Position, before: Unsent, since?: number): Promise<void> {
    const { runner, client } = this;
    const { persistence } = runner;
    const there = new Set<string>();
    if (since !== undefined) for await (const { id } of client.changes(since, disk)) there.add(id);
    const onDisk: DiskChange[] = [];
    for await (const change of this.changesOnDisk(0, disk)) onDisk.push(change);
    const backup = { ...(await checkedLists(runner.game, listsOf(onDisk))), made: disk.save };
    const deletedAt = deletions(onDisk, before, persistence.memory);
    // What this browser alone has of a campaign that was deleted elsewhere would otherwise be in no copy.
    if ([...deletedAt.keys()].some((id) => persistence.memory.get('campaigns', id)))
      await writeBackup(persistence, client.saveCopy('deletion'));
    // History is read here, where no move has to wait for it.
    for (const { id } of backup.campaigns)
      await persistence.withLoadedRecords(() => persistence.memory.history(id));
    const { count, keys } = await this.readUnsent();
    await runner.runUnasked((context) => {
      const here = new Set(
        [...keys, ...persistence.pending.flatMap(({ changes }) => changes)].map(({ id }) => id),
      );
      const changedIds = since !== undefined && count === persistence.count ? { here, there } : undefined;
      takeInUnasked(backup, { deletedAt, changedIds })(context);
    });
    if (persistence.memory.list('campaigns').length === 0) await runner.runUnasked(repairOnOpen);

    const unsent = await this.readUnsent();
    if (unsent.count !== persistence.count) throw new Outdated();
    const { changed, erased } = await persistence.withLoadedRecords(() =>
      differences(onDisk, persistence.memory),
    );
    if (erased.length > 0) await client.makeCopy('merge');
    await this.send([...changed, ...erased], disk, unsent);
  }

  private async send(keys: Key[], disk: Position, { count, unsaved }: Unsent): Promise<void> {
    const changesSent = unsaved.map(({ changes }) => changes);
    const position = await send(this.client, this.outbox.recordsOf(keys, unsaved), disk);
    // A move that has been run again since has other changes, which are still to be sent.
    const covered = unsaved.filter(({ changes }, index) => changes === changesSent[index]);
    for (const move of covered) move.isOnDisk = true;
    await this.outbox.setLink(position, count, covered);
  }
}
