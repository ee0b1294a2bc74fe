import type { Dataset } from '../core';
import type { Migration, Origin } from './dataset';
import { toFormat2 } from './to-2';
import { toFormat3 } from './to-3';

/** By the format that each one makes. Browser data and backups both go through these. */
const MIGRATIONS: [format: number, step: Migration][] = [
  [2, toFormat2],
  [3, toFormat3],
];

export const migrate = (data: Dataset, from: number, origin: Origin): Dataset =>
  MIGRATIONS.reduce((so, [format, step]) => (format > from ? step(so, origin) : so), data);

/** Tests whether migrating from a format can change a store. Dice and pictures are large, and only format 1's differ. */
export const isMigrated = (store: string, from: number): boolean =>
  from < 2 || ['entries', 'versions'].includes(store);
