import {
  faultIn,
  FORMAT,
  isTooDeep,
  keptAside,
  STORES,
  TOO_DEEP,
  type Backup,
  type Dataset,
  type Game,
  type Records,
  type StoreName,
} from '../game/core';
import { APP, MOST_BYTES } from './backup-writer';
import { createPacer, type OnProgress } from './pacing';

function parse(text: string): Record<string, unknown> {
  if (text.trim() === '') throw new Error('The file is empty.');
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch (cause) {
    const ours = text.slice(0, 200).includes(APP);
    throw new Error(
      ours
        ? 'This backup is cut off or damaged: it is no longer valid JSON.'
        : 'This is not a Referee Screen backup: it is not JSON in UTF-8.',
      { cause },
    );
  }
}

/** Parses a backup of this or any older format, and stores nothing. Its errors name the cause. */
export async function readBackup(game: Game, file: Blob, onProgress?: OnProgress): Promise<Backup> {
  if (file.size > MOST_BYTES)
    throw new Error(`The file is ${Math.ceil(file.size / 2 ** 20)} MB, and a backup is at most 400 MB.`);
  const { app, format, made, part, ...lists } = parse(await file.text());
  if (app !== APP) {
    const hint = Array.isArray(lists.tables) ? ' It looks like a pack of tables: add it under Tables.' : '';
    throw new Error(`This is not a Referee Screen backup.${hint}`);
  }
  if (typeof format === 'number' && format > FORMAT) {
    throw new Error(
      `This backup has format ${format}, from a newer version of Referee Screen. Open it with that version.`,
    );
  }
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1 || typeof made !== 'number')
    throw new Error('This backup is damaged: its format or date is missing.');

  const found = format < FORMAT ? await migrated(lists, format) : lists;
  return { ...(await checkedLists(game, found, onProgress)), made, ...partOf(part, format, file) };
}

/** Formats 1 and 2 say only in a file's name that it is one of several. */
function partOf(part: unknown, format: number, file: Blob): Pick<Backup, 'part'> {
  const { entryIds } = Object(part) as { entryIds?: unknown };
  if (Array.isArray(entryIds)) return { part: { entryIds: entryIds.map(String) } };
  const isNamedSo = format < 3 && /-part-\d/.test((file as Partial<File>).name ?? '');
  return part || isNamedSo ? { part: {} } : {};
}

/** Migrates a backup's lists. A record that is nested too deeply for that is set aside first. */
async function migrated(lists: Record<string, unknown>, format: number): Promise<Dataset> {
  const tooDeep: Records['aside'][] = [];
  const isShallow = (store: string, value: unknown): boolean =>
    !isTooDeep(value) || !tooDeep.push(keptAside(store, value, TOO_DEEP));
  const shallow = Object.entries(lists).map(([store, list]) => [
    store,
    Array.isArray(list) ? list.filter((value) => isShallow(store, value)) : list,
  ]);
  const { migrate } = await import('../game/migrations');
  const data = migrate(Object.fromEntries(shallow) as Dataset, format, 'backup');
  return data.aside ? { ...data, aside: [...data.aside, ...tooDeep] } : data;
}

/** Checks every record of every store, and moves those that cannot be read to the `aside` list. */
export async function checkedLists(
  game: Game,
  lists: Record<string, unknown>,
  onProgress?: OnProgress,
): Promise<Omit<Backup, 'made'>> {
  const missing = STORES.find((store) => !Array.isArray(lists[store]));
  if (missing) throw new Error(`This backup is damaged: its list of ${missing} is missing.`);
  const all = lists as Record<StoreName, unknown[]>;
  const total = STORES.reduce((sum, store) => sum + all[store].length, 0);
  const checked: Record<string, unknown[]> = {};
  const unreadable: Records['aside'][] = [];
  const pace = createPacer();
  let done = 0;
  for (const store of STORES) {
    const sound: unknown[] = (checked[store] = []);
    for (const value of all[store]) {
      const reason = faultIn(game.recordKinds[store].schema, value);
      if (reason) unreadable.push(keptAside(store, value, reason));
      else sound.push(value);
      onProgress?.(++done / total);
      await pace();
    }
  }
  return { ...checked, aside: [...(checked.aside ?? []), ...unreadable] } as Omit<Backup, 'made'>;
}
