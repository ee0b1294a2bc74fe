import type { Library } from '../library';
import type { Rules } from '../packs';

export type Notable = Rules['people']['notables'][number];

/** The source glosses one temple in two ways: "(fire)" and "(god of fire)". */
export const unglossed = (text: string): string => text.replace(/\(.*/, '').trim().toLowerCase();

/** The Houses and temples that an encounter can give, in its words. */
export function tiesOf(library: Library): { houses: string[]; temples: string[] } {
  const listed = (id: string): string[] => [...new Set(library.table(id).rows.map(({ label }) => label))];
  return { houses: listed('noble-house'), temples: listed('temple') };
}

/** S96: those whom a ward's heading names. */
export const notablesOf = (library: Library, ward: number): Notable[] =>
  structuredClone(library.sections.people?.notables.filter((notable) => notable.ward === ward) ?? []);
