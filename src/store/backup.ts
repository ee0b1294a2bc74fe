import { FORMAT, STORES, type Records, type StoreName } from './records';
import { transact } from './transaction';

export const MOST_BYTES = 400 * 1024 * 1024;

export const APP = 'referee-screen';

export const BACKED_UP = STORES.filter((store) => store !== 'prefs');

export type Backup = { made: number } & { [Name in Exclude<StoreName, 'prefs'>]: Records[Name][] };

function fileOf(backup: Backup): Blob {
  // A record a line, in pieces: the whole may be longer than one string can be.
  const stores = BACKED_UP.flatMap((store) => [
    `,\n"${store}": [`,
    ...backup[store].map((record, index) => `${index ? ',' : ''}\n${JSON.stringify(record)}`),
    '\n]',
  ]);
  const head = `{"app": "${APP}", "format": ${FORMAT}, "made": ${backup.made}`;
  return new Blob([head, ...stores, '\n}\n'], { type: 'application/json' });
}

/** One file, unless Restore would refuse it for its size: then several, each of which restores alone. */
export function filesOf(backup: Backup, mostBytes = MOST_BYTES): Blob[] {
  const file = fileOf(backup);
  if (file.size <= mostBytes || backup.entries.length < 2) return [file];
  const first = new Set(backup.entries.slice(0, backup.entries.length / 2).map(({ id }) => id));
  return [true, false].flatMap((side) => {
    const half = <Record extends { id: string }>(records: Record[]): Record[] =>
      records.filter(({ id }) => first.has(id) === side);
    return filesOf({ ...backup, entries: half(backup.entries), rolls: half(backup.rolls) }, mostBytes);
  });
}

/** Everything, including what storage has refused. */
export const gather = (): Promise<Backup> =>
  transact(async (tx) => {
    const backup: Record<string, unknown> = { made: Date.now() };
    for (const store of BACKED_UP) backup[store] = await tx.all(store);
    const justSetAside = [...tx.changes.values()].flatMap(({ store, value }) =>
      store === 'aside' && value ? [value] : [],
    );
    return { ...backup, aside: [...(backup.aside as unknown[]), ...justSetAside] } as Backup;
  });
