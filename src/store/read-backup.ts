import { APP, BACKED_UP, MOST_BYTES, type Backup } from './backup';
import { faultIn, FORMAT, type Records } from './records';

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

/** Reads a backup without changing anything. An error names the cause. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_BYTES)
    throw new Error(`The file is ${Math.ceil(file.size / 2 ** 20)} MB, and a backup is at most 400 MB.`);
  const found = parse(await file.text());
  if (found.app !== APP) {
    const hint = Array.isArray(found.tables) ? ' It looks like a pack of tables: add it under Tables.' : '';
    throw new Error(`This is not a Referee Screen backup.${hint}`);
  }
  if (typeof found.format === 'number' && found.format > FORMAT) {
    throw new Error(
      `This backup has format ${found.format}, from a newer version of Referee Screen. Open it with that version.`,
    );
  }
  if (found.format !== FORMAT || typeof found.made !== 'number')
    throw new Error('This backup is damaged: its format or date is missing.');

  const backup: Record<string, unknown> = { made: found.made };
  const unreadable: Records['aside'][] = [];
  for (const store of BACKED_UP) {
    const records = found[store];
    if (!Array.isArray(records)) throw new Error(`This backup is damaged: its list of ${store} is missing.`);
    backup[store] = records.filter((value: unknown, index) => {
      const reason = faultIn(store, value);
      if (reason) unreadable.push({ id: `${found.made as number}-${store}-${index}`, store, reason, value });
      return !reason;
    });
  }
  return { ...backup, aside: [...(backup.aside as unknown[]), ...unreadable] } as Backup;
}
