import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { EAGER_STORES, FORMAT, STORES, type StoreName } from '../game/core';
import { writeBackupFiles, type Source } from '../store/backup-writer';
import {
  copiesAmong,
  copiesToThin,
  copyName,
  type CopyName,
  type CopyReason,
} from '../store/disk/copy-names';
import type { DatedCopy } from '../store/disk/protocol';
import { namesIn, writeAtomically } from './files';
import { lineOf, recordOf, type Line } from './journal-file';

const BATCH = 500;

function sourceOf(lines: Line[]): Source {
  const of = (name: StoreName): Line[] => lines.filter(({ store, isErased }) => store === name && !isErased);
  const [entries, rolls] = [of('entries'), new Map(of('rolls').map((line) => [line.id, line]))];
  async function* batches(): AsyncGenerator<{ id: string }[]> {
    // Each pause lets the server answer requests.
    for (let start = 0; start < entries.length; start += BATCH)
      yield await setImmediate(entries.slice(start, start + BATCH).map(recordOf));
  }
  async function* pictures(): AsyncGenerator {
    for (const line of of('pictures')) yield recordOf(line);
  }
  return {
    eager: Object.fromEntries(EAGER_STORES.map((store) => [store, of(store).map(recordOf)])),
    entries: batches(),
    pictures: pictures(),
    entryIds: async () => entries.map(({ id }) => id),
    rolls: async (owners) => owners.flatMap(({ id }) => rolls.get(id) ?? []).map(recordOf),
  };
}

/** Keeps backup files in a folder, under names that say when and why they were made. */
export class DatedCopies {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Returns the copies, newest first. */
  async list(): Promise<DatedCopy[]> {
    const copies = copiesAmong(await namesIn(this.folder));
    return Promise.all(
      copies.map(async ({ name, ...copy }) => ({
        ...copy,
        bytes: (await stat(join(this.folder, name))).size,
      })),
    );
  }

  /** Returns the path of the copy that was made at a time, or undefined if there is none. */
  async find({ made, part }: CopyName): Promise<string | undefined> {
    const copy = copiesAmong(await namesIn(this.folder)).find(
      (one) => one.made === made && one.part === part,
    );
    return copy && join(this.folder, copy.name);
  }

  keep(name: CopyName, content: AsyncIterable<Uint8Array>): Promise<void> {
    return writeAtomically(join(this.folder, copyName(name)), content);
  }

  /** Makes a copy of all the records, unless they amount to no more than a first visit's empty campaign. */
  async make(lines: Line[], reason?: CopyReason): Promise<void> {
    const has = (test: (store: StoreName) => boolean): boolean =>
      lines.some(({ store, isErased }) => !isErased && test(store));
    if (
      !has((store) => store === 'campaigns') ||
      !has((store) => store !== 'campaigns' && store !== 'sessions')
    )
      return;
    await writeBackupFiles(sourceOf(lines), Date.now(), (file, { made, part }) =>
      this.keep({ made, reason, part }, Readable.fromWeb(file.stream() as ReadableStream)),
    );
  }

  async thin(): Promise<void> {
    for (const name of copiesToThin(await namesIn(this.folder), Date.now()))
      await rm(join(this.folder, name), { force: true });
  }

  /** Returns the records of the newest regular copy that can be read. Any other may be an outdated browser's. */
  async newestLines(): Promise<Line[]> {
    const copies = copiesAmong(await namesIn(this.folder)).filter(({ reason }) => !reason);
    for (const made of new Set(copies.map((copy) => copy.made))) {
      const files = copies.filter((copy) => copy.made === made).map(({ name }) => this.linesIn(name, made));
      const lines = await Promise.all(files).catch(() => undefined);
      if (lines) return lines.flat();
    }
    return [];
  }

  private async linesIn(name: string, made: number): Promise<Line[]> {
    const backup = JSON.parse(await readFile(join(this.folder, name), 'utf8')) as { format: number } & Record<
      StoreName,
      { id: string }[]
    >;
    if (backup.format !== FORMAT) throw new Error('The copy is of another format.');
    return STORES.flatMap((store) =>
      backup[store].map((record) => lineOf({ store, id: record.id, record }, made)),
    );
  }
}
