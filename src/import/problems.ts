import type { Problem } from '../engine/library';

// The readers of creatures, keys and maps report problems in the same form as the reader of tables, but name no table.

export const problem = (kind: Problem['kind'], message: string): Problem => ({ kind, table: '', message });

/** Returns a problem that does not stop the text from being read. */
export const harmless = (message: string): Problem => ({ ...problem('unreadable', message), harmless: true });

export const mapLimitWords = (count: number, what: string, most: number): string =>
  `This map has ${count.toLocaleString('en')} ${what}, and the limit is ${most.toLocaleString('en')}.`;
