import type { Library } from '../engine/library';
import type { TableData } from '../engine/packs';
import type {
  EagerRecordReader,
  Entry,
  Notice,
  Records,
  ResultSelection,
  Session,
  Settings,
  View,
} from '../game/core';

/** Holds the state derived from the records. Each part stays the same object until its inputs change. */
export interface DerivedState extends View {
  /** Repeats the inherited fields of `View` as one object, which changes only when one of them does. */
  view: View;
  /** Gives access to all records but entries, dice and pictures. Components read those with `useHistory`. */
  records: EagerRecordReader;
  /** Holds the referee's own tables. `tableFaults` says why any of them is not in use. */
  tables: ReadonlyMap<string, TableData>;
  tableFaults: string[];
  creatures: ReadonlyMap<string, Records['creatures']>;
  settings: Settings;
  /** This is the session in view, which need not be the one in play. `entries` holds all its entries. */
  session: Session;
  entries: readonly Entry[];
  /** These describe in words what Undo and Redo would do. */
  undo?: string;
  redo?: string;
}

/** Holds screen state that lasts only while the page is open. Features add fields with `declare module`. */
export interface ScreenState {}

export interface StorageWarning {
  cause: string;
  /** Moves that are made now, or have been, are not stored in the browser. */
  isAtRisk: boolean;
}

/** Says how the copy on disk stands. */
export interface DiskState {
  /** It is `none` on a static host, `away` while the server is stopped, and `failed` if there is a `fault`. */
  standing: 'none' | 'saving' | 'saved' | 'away' | 'failed';
  fault?: string;
  path?: string;
  damaged?: string[];
  /** Counts the records that have arrived, while many are being fetched. */
  fetched?: number;
}

export interface State extends DerivedState {
  shipped: Library;
  /** Says what the referee has selected for the result area. */
  selected?: ResultSelection;
  /** Reports the outcome of the last action, if the referee needs to know it. */
  notice?: Notice;
  /** Warns that storage has failed. It stays until a save succeeds. */
  storageWarning?: StorageWarning;
  disk: DiskState;
  /** Holds this browser's preferences, such as a panel's field. Backups do not include them. */
  prefs: ReadonlyMap<string, unknown>;
  screen: Partial<ScreenState>;
  /** Counts the loads of history into memory, so that components waiting for history read it again. */
  reads: number;
  /** Holds the text to announce to screen readers. */
  announcement: { text: string };
}

/** Returns a stored preference, or the fallback if there is none of the fallback's type. */
export const prefIn = <Value>({ prefs }: State, id: string, fallback: Value): Value =>
  typeof prefs.get(id) === typeof fallback ? (prefs.get(id) as Value) : fallback;

/** Tests whether the only session there is has no entries, and nothing else has been added to a campaign. */
export const hasNoPlay = ({ records, entries }: DerivedState): boolean =>
  records.list('sessions').length === 1 && entries.length === 0 && records.list('things').length === 0;

export const isReachingDisk = ({ disk }: State): boolean =>
  disk.standing === 'saved' || disk.standing === 'saving';

export const messageOf = (error: unknown): string =>
  error instanceof Error || error instanceof DOMException ? error.message || error.name : String(error);
