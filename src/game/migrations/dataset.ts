/** The format of browser data and of backups. */
export const FORMAT = 2;

/** All that a referee has stored, by store. Nothing in it has been checked. */
export type Dataset = Record<string, unknown[]>;

export type Origin = 'browser' | 'backup';

/** Pure: it reads no table, throws no dice, and leaves its input as it is. */
export type Migration = (data: Dataset, origin: Origin) => Dataset;
