import type { Library } from '../engine/library';
import type { TableData } from '../engine/packs';
import type {
  Entry,
  Notice,
  Records,
  ResultSelection,
  Session,
  Settings,
  ShortRecordReader,
  View,
} from '../game/core';

/** What follows from the records. Each part stays the same object until what it comes from changes. */
export interface DerivedState extends View {
  /** The same as the fields of `View` here, as one object that changes only when one of them does. */
  view: View;
  /** Old entries and dice are not here. A component reads those with `useHistory`. */
  records: ShortRecordReader;
  /** The referee's own tables, and why any of them is not in use. */
  tables: ReadonlyMap<string, TableData>;
  tableFaults: string[];
  creatures: ReadonlyMap<string, Records['creatures']>;
  settings: Settings;
  /** The session in view, which need not be the one in play, and all its entries. */
  session: Session;
  entries: readonly Entry[];
  /** What Undo and Redo would do, in words. */
  undo?: string;
  redo?: string;
}

/** What the screen remembers only while the page is open. Features add their fields with `declare module`. */
export interface ScreenState {}

export interface State extends DerivedState {
  shipped: Library;
  /** What has been chosen for the result area. */
  selected?: ResultSelection;
  /** The outcome of the last action, where the referee must be told of it. */
  notice?: Notice;
  /** It lasts until storage works again. */
  storageWarning?: string;
  /** This browser's choices, such as a panel's field. They are in no backup. */
  prefs: ReadonlyMap<string, unknown>;
  screen: Partial<ScreenState>;
  /** How many times history has been read into memory, so that those who wait for it look again. */
  reads: number;
  /** What screen readers are told. */
  announcement: { text: string };
}

/** Returns a stored choice, or the fallback if there is none of the fallback's type. */
export const prefIn = <Value>({ prefs }: State, id: string, fallback: Value): Value =>
  typeof prefs.get(id) === typeof fallback ? (prefs.get(id) as Value) : fallback;

export const messageOf = (error: unknown): string =>
  error instanceof Error || error instanceof DOMException ? error.message || error.name : String(error);
