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
  size = 0;

  constructor(stores: readonly string[]) {
    for (const store of stores) this.pieces.set(store, []);
  }

  add(store: string, records: readonly unknown[]): void {
    const pieces = this.pieces.get(store);
    if (!pieces || records.length === 0) return;
    const blob = new Blob([
      pieces.length ? ',\n' : '\n',
      records.map((record) => JSON.stringify(record)).join(',\n'),
    ]);
    pieces.push(blob);
    this.size += blob.size;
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
 * dice, so it can be restored alone. Pictures go in the first file.
 */
export async function writeBackupFiles(
  source: Source,
  made: number,
  saveFile: SaveFile,
  mostBytes = PART_BYTES,
): Promise<number> {
  const { format, eager, entries, rolls, pictures } = source;
  const begin = async (): Promise<Lists> => {
    const lists = new Lists([...Object.keys(eager), ...(pictures ? ['pictures'] : []), 'entries', 'rolls']);
    for (const [store, records] of Object.entries(eager)) lists.add(store, records);
    lists.add('rolls', await rolls((eager.versions ?? []) as Stored[]));
    return lists;
  };
  let [lists, files, isFull] = [await begin(), 0, false];
  for await (const picture of pictures ?? []) lists.add('pictures', [picture]);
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
    lists.add('entries', batch);
    lists.add('rolls', await rolls(batch));
    isFull = lists.size > mostBytes;
  }
  await finish(files++ ? files : undefined);
  return files;
}
