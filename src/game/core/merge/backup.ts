import type { Records, StoreName } from '../record-kinds';

/** Holds all the records of a backup file, or of anything else that is merged like one. */
export type Backup = { [Name in StoreName]: Records[Name][] } & {
  made: number;
  /**
   * This is present if the file is one of several, and so has only some of the entries. `entryIds` lists
   * those of all the files. Formats 1 and 2 had no such list.
   */
  part?: { entryIds?: string[] };
};
