import type { TableData } from '../engine/packs';
import type { DraftTable, Link } from './draft';
import { slug } from './ids';

/** Describes a table of this import once it has been given its id. */
export interface Entry {
  draft: DraftTable;
  id: string;
  name: string;
  /** Names the file that the table came from. */
  file: string;
}

export const stemOf = (file: string): string => (file.split(/[\\/]/).at(-1) ?? '').replace(/\.\w{1,8}$/, '');

/** Finds the table that a link means: by id and then by name, in this import before the library. */
export function directory(
  entries: Entry[],
  others: TableData[],
): (link: Link, from: Entry) => string | undefined {
  const ids = new Map<DraftTable | string, string>();
  const offer = (key: DraftTable | string, id: string): unknown => ids.has(key) || ids.set(key, id);
  for (const { draft, id, name, file } of entries) {
    offer(draft, id);
    offer(`name ${slug(name)}`, id);
    offer(`file ${slug(stemOf(file))}`, id);
    // A link to a table with several columns gets the first column, unless it names one.
    const columns = (draft.columns ?? []).map((column) => `${draft.key}|${column}`);
    for (const key of draft.key ? [draft.key, ...columns] : []) {
      offer(`key ${slug(stemOf(file))} ${key}`, id);
      offer(`key ${key}`, id);
    }
  }
  for (const { id, name } of others) {
    offer(`key ${id}`, id);
    offer(`name ${slug(name)}`, id);
  }
  for (const { id } of entries) offer(`key ${id}`, id);
  return ({ draft, key, file, name }, from) => {
    if (draft) return ids.get(draft);
    const files = [file, from.file].map((each) => slug(stemOf(each ?? '')));
    const keys = key
      ? [...files.filter((each, at) => each || at > 0).map((each) => `key ${each} ${key}`), `key ${key}`]
      : [];
    const names =
      name && slug(name) ? [`name ${slug(name)}`, ...(file && !key ? [`file ${files[0]}`] : [])] : [];
    return [...keys, ...names].map((each) => ids.get(each)).find(Boolean);
  };
}
