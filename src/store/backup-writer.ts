import { FORMAT } from '../game/core';

// The page writes backups with this, and the server its dated copies.

export const APP = 'referee-screen';

/** Restore refuses a larger file. */
export const MOST_BYTES = 400 * 1024 * 1024;

export interface FileName {
  made: number;
  /** This counts from 1, and is absent if the backup fits in one file. */
  part?: number;
  /** The file holds data of an older format, as it was stored. */
  isOld?: true;
}

/** Receives one finished file. */
export type SaveFile = (file: Blob, name: FileName) => Promise<void> | void;

type Stored = { id: string };

/** Supplies the records of a backup. */
export interface Source {
  /** This is given only for data of an older format. */
  format?: number;
  eager: Record<string, readonly unknown[]>;
  entries: AsyncIterable<readonly Stored[]>;
  entryIds: () => Promise<string[]>;
  rolls: (entries: readonly Stored[]) => Promise<unknown[]>;
  pictures?: AsyncIterable<unknown>;
}

/** Limits a backup file's size, because restoring a file takes about four times its size in memory. */
const PART_BYTES = 100 * 1024 * 1024;

const FOOT = '\n}\n';

/** Collects a file's lists, one record per line. Each batch becomes a blob at once, to free its text. */
class Lists {
  private readonly pieces = new Map<string, Blob[]>();
  private readonly pictureIds = new Set<string>();
  size = 0;

  constructor(stores: readonly string[]) {
    for (const store of stores) this.pieces.set(store, []);
  }

  /** Adds records to a store's list. It returns their JSON, in which the caller looks for pictures' ids. */
  add(store: string, records: readonly unknown[]): string {
    const text = records.map((record) => JSON.stringify(record)).join(',\n');
    if (text) this.addWritten(store, text);
    return text;
  }

  addWritten(store: string, records: string | Blob): void {
    const pieces = this.pieces.get(store);
    if (!pieces) return;
    const blob = new Blob([pieces.length ? ',\n' : '\n', records]);
    pieces.push(blob);
    this.size += blob.size;
  }

  /** Adds each picture that is wanted, unless this file has it already. */
  addPictures(pictures: ReadonlyMap<string, Blob>, isWanted: (id: string) => boolean): void {
    for (const [id, picture] of pictures) {
      if (this.pictureIds.has(id) || !isWanted(id)) continue;
      this.pictureIds.add(id);
      this.addWritten('pictures', picture);
    }
  }

  async file(head: string): Promise<Blob> {
    const lists = [...this.pieces].flatMap(([store, pieces]) => [`,\n"${store}": [`, ...pieces, '\n]']);
    const file = new Blob([head, ...lists, FOOT], { type: 'application/json' });
    // A browser that has run out of room for blobs reports it only when one is read, so read the end now.
    await file.slice(-FOOT.length).text();
    return file;
  }
}

/**
 * Writes the backup files and returns their count. Each has all the eager stores and some entries with their
 * dice, so it can be restored alone. The first file has every picture, and each other file has those that its
 * entries and their other versions name.
 */
export async function writeBackupFiles(
  source: Source,
  made: number,
  saveFile: SaveFile,
  mostBytes = PART_BYTES,
): Promise<number> {
  const { format, eager, entries, rolls, pictures } = source;
  const written = new Map<string, Blob>();
  for await (const picture of pictures ?? [])
    written.set((picture as Stored).id, new Blob([JSON.stringify(picture)]));
  const versions = (eager.versions ?? []) as Stored[];
  const begin = async (): Promise<Lists> => {
    const lists = new Lists([...Object.keys(eager), ...(pictures ? ['pictures'] : []), 'entries', 'rolls']);
    for (const [store, records] of Object.entries(eager)) {
      const text = lists.add(store, records);
      if (store === 'versions') lists.addPictures(written, (id) => text.includes(id));
    }
    lists.add('rolls', await rolls(versions));
    return lists;
  };
  let [lists, files, isFull] = [await begin(), 0, false];
  lists.addPictures(written, () => true);
  const finish = async (part?: number): Promise<void> => {
    const others = part ? `,\n"part": ${JSON.stringify({ entryIds: await source.entryIds() })}` : '';
    const head = `{"app": "${APP}", "format": ${format ?? FORMAT}, "made": ${made}${others}`;
    await saveFile(await lists.file(head), { made, part, ...(format && { isOld: true }) });
  };
  for await (const batch of entries) {
    if (isFull && batch.length > 0) {
      await finish(++files);
      lists = await begin();
    }
    const text = lists.add('entries', batch);
    lists.addPictures(written, (id) => text.includes(id));
    lists.add('rolls', await rolls(batch));
    isFull = lists.size > mostBytes;
  }
  await finish(files++ ? files : undefined);
  return files;
}
