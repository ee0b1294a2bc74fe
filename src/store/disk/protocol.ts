import type { StoreName } from '../../game/core';
import type { CopyName } from './copy-names';

// The page and the server share these. docs/copy-on-disk.md describes the requests.

/** A static host answers the first of these with the file in `public`, which holds `null`. */
export const ROUTES = { status: 'disk/status.json', changes: 'disk/changes', copies: 'disk/copies' };

export const MOST_REQUEST_BYTES = 64 * 1024 * 1024;

/** Changes go in this order, so that a campaign appears only once all that is in it has arrived. */
export const STORE_ORDER: StoreName[] = [
  'pictures',
  'rolls',
  'entries',
  'versions',
  'aside',
  'tables',
  'creatures',
  'things',
  'sessions',
  'campaigns',
];

export const byStoreOrder = (a: { store: StoreName }, b: { store: StoreName }): number =>
  STORE_ORDER.indexOf(a.store) - STORE_ORDER.indexOf(b.store);

/** Names a moment in the life of a data folder. */
export interface Position {
  /** This id changes if the folder has lost anything, so that every browser compares its records again. */
  folder: string;
  /** Saves are numbered by their time in milliseconds, and the numbers only rise. An empty folder is at 0. */
  save: number;
}

export interface DiskStatus extends Position {
  /** This is the folder's path. */
  path: string;
  /** Names the files that were set aside because they were damaged. */
  damaged: string[];
}

/** Is one line of a request, an answer or a file. With no `record`, the record has been erased. */
export interface DiskChange {
  store: StoreName;
  id: string;
  /** This is the save that wrote it. The server adds it. */
  save?: number;
  record?: unknown;
}

export const keyText = ({ store, id }: DiskChange): string => `${store} ${id}`;

export interface DatedCopy extends CopyName {
  bytes: number;
}
