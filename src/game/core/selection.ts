import type { SelectionKinds } from './extensions';

/** What the result area shows: an entry of the log, or a place or person. */
export type ResultSelection<Kind extends keyof SelectionKinds = keyof SelectionKinds> = {
  [Name in Kind]: { kind: Name } & SelectionKinds[Name];
}[Kind];

/** Returns the selection if it is of this kind, and otherwise undefined. */
export const selectionOf = <Kind extends keyof SelectionKinds>(
  kind: Kind,
  selected: ResultSelection | undefined,
): ResultSelection<Kind> | undefined =>
  selected?.kind === kind ? (selected as unknown as ResultSelection<Kind>) : undefined;
