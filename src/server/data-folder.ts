import { join } from 'node:path';
import type { CopyReason } from '../store/disk/copy-names';
import { byStoreOrder, type DiskChange, type DiskStatus, type Position } from '../store/disk/protocol';
import { DatedCopies } from './dated-copies';
import { namesIn, removeUnfinished } from './files';
import { NeedsRepair, Journal } from './journal';
import type { Line } from './journal-file';
import { outdated, refusalFor } from './refusal';

/** While play goes on, a dated copy is made this often. */
const COPY_EVERY = 60 * 60 * 1000;
/** A copy that is due waits this long after the save that made it due. */
const COPY_DELAY = 5000;

/** Holds the journal, the dated copies and the files that were damaged. It knows nothing of the game. */
export class DataFolder {
  readonly path: string;
  readonly copies: DatedCopies;
  private readonly journal: Journal;
  private readonly aside: string;
  private readonly report: (message: string) => void;
  private timer: NodeJS.Timeout | undefined;
  private tidying: Promise<void> = Promise.resolve();
  private lastTidied = 0;

  /** `report` is given what the user should be told in the terminal. */
  constructor(path: string, report: (message: string) => void) {
    this.path = path;
    this.report = report;
    this.journal = new Journal(join(path, 'journal'));
    this.copies = new DatedCopies(join(path, 'copies'));
    this.aside = join(path, 'damaged');
  }

  async status(): Promise<DiskStatus> {
    const { folder, save } = await this.repairing(() => this.journal.position());
    return { folder, save, path: this.path, damaged: await namesIn(this.aside) };
  }

  /** Returns each record that was written or erased after `since`, provided that the folder is at `until`. */
  async changes(since: number, until: Position): Promise<Line[]> {
    const { position, lines } = await this.repairing(() => this.journal.read(since));
    if (position.folder !== until.folder || position.save !== until.save) throw outdated();
    return lines.sort(byStoreOrder);
  }

  /** Makes a dated copy now, unless one has been made for the same reason since the last save. */
  async makeCopy(reason: CopyReason): Promise<void> {
    const { position, lines } = await this.repairing(() => this.journal.read());
    const copies = await this.copies.list();
    if (!copies.some((copy) => copy.reason === reason && copy.made > position.save))
      await this.copies.make(lines, reason);
  }

  async save(after: Position, changes: DiskChange[]): Promise<Position> {
    const position = await this.repairing(() => this.journal.append(after, changes));
    const delay = Math.max(COPY_DELAY, this.lastTidied + COPY_EVERY - Date.now());
    this.timer ??= setTimeout(() => void this.tidy(), delay).unref();
    return position;
  }

  /** Checks every file, makes a dated copy if anything has changed, thins the copies and compacts the journal. */
  tidy(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const work = async (): Promise<void> => {
      const { journal, copies } = this;
      const { position, ...content } = await this.repairing(() => journal.read());
      const lastRegular = async (): Promise<number> =>
        (await copies.list()).find(({ reason }) => !reason)?.made ?? 0;
      // A copy that fails is not tried again until the next is due.
      this.lastTidied = Date.now();
      if (position.save > (await lastRegular())) await copies.make(content.lines);
      this.lastTidied = await lastRegular();
      await copies.thin();
      await journal.compact(position, content);
      for (const { folder } of [journal, copies]) await removeUnfinished(folder);
    };
    return (this.tidying = this.tidying
      .then(work)
      .catch((error: unknown) => this.report(refusalFor(error).message)));
  }

  /** Stops the timer, and waits for any tidying that is under way. */
  close(): Promise<void> {
    clearTimeout(this.timer);
    return this.tidying;
  }

  /** Runs `work`. If it finds the journal damaged or not yet made, that is put right and it is run again. */
  private async repairing<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NeedsRepair)) throw error;
    }
    const known = await namesIn(this.aside);
    await this.journal.repair(this.aside, () => this.copies.newestLines());
    for (const name of await namesIn(this.aside))
      if (!known.includes(name)) this.report(`A damaged file was set aside: ${join(this.aside, name)}`);
    return work();
  }
}
