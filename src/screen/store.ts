import { useEffect } from 'react';
import { useStore as useZustand } from 'zustand';
import type { Library } from '../engine/library';
import { NotLoaded, type MissingRecords, type RecordReader } from '../game/books';
import type { Move } from '../game/desk';
import type { Campaign } from '../game/records/schemas';
import type { World } from '../game/world';
import type { State } from '../store/state';
import type { Store } from '../store/store';

// The page's one store, as its buttons and components reach it.

let attached: Store | undefined;

export const attach = (store: Store): void => void (attached = store);

export function theStore(): Store {
  if (!attached) throw new Error('The store is not open.');
  return attached;
}

export const play = (move: Move): Promise<void> => theStore().play(move);
export const getState = (): State => theStore().state.getState();
export const setState = (change: Partial<State>): void => theStore().state.setState(change);
export const tell = (text: string): void => setState({ notice: { text } });
export const select = (entry: string, path?: string): void => setState({ selected: { entry, path } });

export const useStore = <Part>(part: (state: State) => Part): Part => useZustand(theStore().state, part);
export const useLibrary = (): Library => useStore((state) => state.library);
export const useCampaign = (): Campaign => useStore((state) => state.campaign);
export const useWorld = (): World => useStore((state) => state.world);

/** What was missing from memory, as JSON, so that the same need is the same value. */
function needIn(error: unknown): string {
  if (error instanceof NotLoaded) return JSON.stringify(error.need);
  throw error;
}

const useLoading = (need?: string): void =>
  useEffect(() => void (need && theStore().load(JSON.parse(need) as MissingRecords)), [need]);

/** What `read` finds in the books, or nothing while storage is being read for it. It must not make new objects. */
export function useHistory<Part>(read: (records: RecordReader, state: State) => Part): Part | undefined {
  const found = useStore((state): Part | string => {
    try {
      return read(state.records, state);
    } catch (error) {
      return needIn(error);
    }
  });
  const need = typeof found === 'string' ? found : undefined;
  useLoading(need);
  return need ? undefined : (found as Part);
}

/** As `useHistory`, for words and new objects. The component is drawn again at every change. */
export function useWorkedOut<Result>(work: (state: State) => Result): Result | undefined {
  const state = useStore((all) => all);
  let result: Result | undefined;
  let need: string | undefined;
  try {
    result = work(state);
  } catch (error) {
    need = needIn(error);
  }
  useLoading(need);
  return result;
}

/** A stored choice counts only if it is of the same type as its default. */
const prefIn = <Value>({ prefs }: State, id: string, fallback: Value): Value =>
  typeof prefs.get(id) === typeof fallback ? (prefs.get(id) as Value) : fallback;

export const getPref = <Value>(id: string, fallback: Value): Value => prefIn(getState(), id, fallback);
export const setPref = (id: string, value: unknown): void => theStore().setPref(id, value);

/** A choice of this browser's, such as a panel's field, that survives a reload. */
export function usePref<Value extends string | number | boolean>(
  id: string,
  fallback: Value,
): [Value, (value: Value) => void] {
  return [useStore((state) => prefIn(state, id, fallback)), (value) => setPref(id, value)];
}
