import { create } from 'zustand';
import type { Library } from '../engine/tables/library';
import type { Campaign, Records, StoreName, Write } from './records';

export type KeptName = Exclude<StoreName, 'rolls'>;

/** Everything but the rolls is in memory, so that drawing and printing never wait. */
export type Kept = { [Name in KeptName]: ReadonlyMap<string, Records[Name]> };

/** One thing that the referee did, as the records before and after it. */
export interface Step {
  label: string;
  changes: (Write & { before?: Write['value'] })[];
}

export interface State extends Kept {
  library?: Library;
  /** The open campaign's id. */
  campaign: string;
  /** The id of the entry in the result area. */
  selected?: string;
  done: Step[];
  undone: Step[];
  /** Lasting warnings, by cause. */
  warnings: { storage?: string; tables?: string };
  /** The outcome of the last action, where it needs telling. */
  notice?: { text: string; offer?: { label: string; run: () => unknown } };
  /** Set while a new version waits. Calling it reloads this tab into that version. */
  update?: () => void;
  /** For screen readers. */
  announcement: string;
}

export const useStore = create<State>(() => ({
  campaigns: new Map(),
  sessions: new Map(),
  entries: new Map(),
  buildings: new Map(),
  tables: new Map(),
  creatures: new Map(),
  aside: new Map(),
  prefs: new Map(),
  campaign: '',
  done: [],
  undone: [],
  warnings: {},
  announcement: '',
}));

export const { getState, setState } = useStore;

export function campaignOf(state: State): Campaign {
  const campaign = state.campaigns.get(state.campaign) ?? state.campaigns.values().next().value;
  if (!campaign) throw new Error('No campaign is open.');
  return campaign;
}

export function libraryOf({ library }: State): Library {
  if (!library) throw new Error('The tables are not loaded.');
  return library;
}

export const useCampaign = (): Campaign => useStore(campaignOf);
export const useLibrary = (): Library => useStore(libraryOf);

export const warn = (cause: keyof State['warnings'], text?: string): void => {
  if (getState().warnings[cause] !== text) setState({ warnings: { ...getState().warnings, [cause]: text } });
};

export const tell = (text: string, offer?: NonNullable<State['notice']>['offer']): void =>
  setState({ notice: { text, offer } });

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

/** Brings memory in line with `writes`, in the same redraw as `also`. */
export function remember(writes: Write[], also: Partial<State> = {}): void {
  const changed: Partial<Record<KeptName, Map<string, unknown>>> = {};
  for (const { store, id, value } of writes) {
    if (store === 'rolls') continue;
    const records = (changed[store] ??= new Map<string, unknown>(getState()[store]));
    if (value) records.set(id, value);
    else records.delete(id);
  }
  setState({ ...(changed as Partial<Kept>), ...also });
}
