import type { Library } from '../library';
import type { Rules } from '../packs';

export type Notable = Rules['people']['notables'][number];

/** Strips a bracketed note, since the source marks the same temple "(fire)" and "(god of fire)". */
export const unglossed = (text: string): string => text.replace(/\(.*/, '').trim().toLowerCase();

/** Lists the Houses and temples that an encounter can give, worded as their tables word them. */
export function tiesOf(library: Library): { houses: string[]; temples: string[] } {
  const listed = (id: string): string[] => [...new Set(library.table(id).rows.map(({ label }) => label))];
  return { houses: listed('noble-house'), temples: listed('temple') };
}

/** Returns the notable people whom a ward's heading names (S96). */
export const notablesOf = (library: Library, ward: number): Notable[] =>
  structuredClone(library.sections.people?.notables.filter((notable) => notable.ward === ward) ?? []);
