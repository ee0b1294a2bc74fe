import type { Library } from '../engine/library';
import type { TableData } from '../engine/packs';
import type { RecordReader } from '../game/books';
import type { Settings } from '../game/campaign';
import type { Notice } from '../game/desk';
import type { Records } from '../game/records';
import type { Campaign, Entry, Session } from '../game/records/schemas';
import type { View } from '../game/rolling';
import type { World } from '../game/world';

/** What follows from the records. Each part stays the same object until what it comes from changes. */
export interface DerivedState {
  records: RecordReader;
  /** The shipped tables, with the referee's over them. */
  library: Library;
  tables: ReadonlyMap<string, TableData>;
  /** Why some of those are not in use. */
  tableFaults: string[];
  creatures: ReadonlyMap<string, Records['creatures']>;
  campaign: Campaign;
  settings: Settings;
  world: World;
  view: View;
  /** The session in view, which need not be the one in play, and all its entries. */
  session: Session;
  entries: readonly Entry[];
  /** What Undo and Redo would do, in words. */
  undo?: string;
  redo?: string;
}

export interface State extends DerivedState {
  shipped: Library;
  /** The entry in the result area, and the line to bring into view. */
  selected?: { entry: string; path?: string };
  /** The outcome of the last action, where it needs telling. */
  notice?: Notice;
  /** Lasts until storage works again. */
  storageWarning?: string;
  /** This browser's choices, such as a panel's field. They are in no backup. */
  prefs: ReadonlyMap<string, unknown>;
  /** For screen readers. */
  announcement: { text: string };
}

export const messageOf = (error: unknown): string =>
  error instanceof Error || error instanceof DOMException ? error.message || error.name : String(error);
