import type { Dataset } from '../core';
import type { Migration, Origin } from './dataset';
import { toFormat2 } from './to-2';
import { toFormat3 } from './to-3';

/** Lists each migration with the format that it produces. Browser data and backups both use these. */
const MIGRATIONS: [format: number, step: Migration][] = [
  [2, toFormat2],
  [3, toFormat3],
];

export const migrate = (data: Dataset, from: number, origin: Origin): Dataset =>
  MIGRATIONS.reduce((so, [format, step]) => (format > from ? step(so, origin) : so), data);

/** Tests whether migrating from a format can change a store, so that large ones need not be read. */
export const isMigrated = (store: string, from: number): boolean =>
  from < 2 || ['entries', 'versions', 'creatures'].includes(store);
