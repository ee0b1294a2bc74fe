import type { Dataset } from '../core';

export type Origin = 'browser' | 'backup';

/** A migration is pure: it reads no table, throws no dice, and leaves its input as it is. */
export type Migration = (data: Dataset, origin: Origin) => Dataset;
