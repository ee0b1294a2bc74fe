import type { Dataset, Migration, Origin } from './dataset';
import { toFormat2 } from './to-2';

/** By the format that each one makes. Browser data and backups both go through these. */
const MIGRATIONS: [format: number, step: Migration][] = [[2, toFormat2]];

export const migrate = (data: Dataset, from: number, origin: Origin): Dataset =>
  MIGRATIONS.reduce((so, [format, step]) => (format > from ? step(so, origin) : so), data);
