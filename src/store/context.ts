import { createContext, useContext, useDeferredValue, useEffect, useEffectEvent } from 'react';
import { useStore as useZustand } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Library } from '../engine/library';
import type { Campaign, RecordReader, View, World } from '../game/core';
import { prefIn, type ScreenState, type State } from './state';
import type { Store } from './store';

// These hooks give components access to the store.

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  const store = useContext(StoreContext);
  if (!store) throw new Error('This component must be inside a StoreContext.');
  return store;
}

/** Returns a part of the state, and re-renders the component when that part changes. */
export const useSelector = <Part>(part: (state: State) => Part): Part => useZustand(useStore().state, part);

export const useView = (): View => useSelector((state) => state.view);

/**
 * Returns the view a moment late. It is for a list or drawing that grows with the campaign and has no fields to type
 * in, so that a roll's result is painted before that is worked out again. Use it with `useMemo`.
 */
export const useDeferredView = (): View => useDeferredValue(useView());

export const useLibrary = (): Library => useSelector((state) => state.library);
export const useCampaign = (): Campaign => useSelector((state) => state.campaign);
export const useWorld = (): World => useSelector((state) => state.world);

/** Returns one field of what the screen remembers while the page is open. */
export const useScreen = <Field extends keyof ScreenState>(field: Field): ScreenState[Field] | undefined =>
  useSelector(({ screen }) => screen[field]);

/** Returns a preference of this browser that survives a reload, such as a panel's field, and its setter. */
export function usePref<Value extends string | number | boolean>(
  id: string,
  fallback: Value,
): [Value, (value: Value) => void] {
  const store = useStore();
  return [useSelector((state) => prefIn(state, id, fallback)), (value) => store.setPref(id, value)];
}

/**
 * Reads history: old entries, their dice and pictures. It returns undefined while they load from storage,
 * instead of throwing `NotLoaded`, and re-renders the component when they arrive.
 */
export function useHistory<Result>(
  read: (records: RecordReader, state: State) => Result,
): Result | undefined {
  const store = useStore();
  useSelector(useShallow(({ view, selected, entries, reads }) => [view, selected, entries, reads]));
  const { value, missing } = store.peekHistory(read);
  const load = useEffectEvent(() => store.loadHistory(read));
  const wanted = missing && JSON.stringify(missing);
  useEffect(() => void (wanted && load()), [wanted]);
  return value;
}
