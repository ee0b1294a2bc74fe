import {
  faultIn,
  FORMAT,
  idFrom,
  STORES,
  type Backup,
  type Dataset,
  type Game,
  type Records,
} from '../game/core';

export const APP = 'referee-screen';

export const MOST_BYTES = 400 * 1024 * 1024;

/** Returns a backup file's first line. The lists of records follow it, and `BACKUP_FOOT` ends the file. */
export const backupHead = (made: number, format = FORMAT): string =>
  `{"app": "${APP}", "format": ${format}, "made": ${made}`;
export const BACKUP_FOOT = '\n}\n';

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
export async function readBackup(game: Game, file: Blob): Promise<Backup> {
  if (file.size > MOST_BYTES)
    throw new Error(`The file is ${Math.ceil(file.size / 2 ** 20)} MB, and a backup is at most 400 MB.`);
  const { app, format, made, ...lists } = parse(await file.text());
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

  const found =
    format < FORMAT
      ? (await import('../game/migrations')).migrate(lists as Dataset, format, 'backup')
      : lists;
  const backup: Record<string, unknown> = { made };
  const unreadable: Records['aside'][] = [];
  for (const store of STORES) {
    const records = found[store];
    if (!Array.isArray(records)) throw new Error(`This backup is damaged: its list of ${store} is missing.`);
    backup[store] = records.filter((value) => {
      const reason = faultIn(game.recordKinds[store].schema, value);
      if (reason) unreadable.push({ id: idFrom(store, value), store, reason, value });
      return !reason;
    });
  }
  return { ...backup, aside: [...(backup.aside as unknown[]), ...unreadable] } as Backup;
}
