/** The format of browser data and of backups. */
export const FORMAT = 3;

/** All that a referee has stored, by store. Nothing in it has been checked. */
export type Dataset = Record<string, unknown[]>;
