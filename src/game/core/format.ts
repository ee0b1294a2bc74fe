/** This is the version number of the stored format, for both browser data and backups. */
export const FORMAT = 3;

/** Holds all of a referee's stored records, by store name. None of them has been validated. */
export type Dataset = Record<string, unknown[]>;
