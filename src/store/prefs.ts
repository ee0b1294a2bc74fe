import { getState, remember, useStore, type State } from './state';
import { transact } from './transaction';

/** A stored choice counts only if it is of the same type as its default. */
const read = <Value>({ prefs }: State, id: string, fallback: Value): Value => {
  const value = prefs.get(id)?.value;
  return typeof value === typeof fallback ? (value as Value) : fallback;
};

export const getPref = <Value>(id: string, fallback: Value): Value => read(getState(), id, fallback);

export function setPref(id: string, value: unknown): void {
  // A field must show a keystroke at once, and a late write must not take back a newer one.
  remember([{ store: 'prefs', id, value: { id, value } }]);
  void transact((tx) => tx.put('prefs', getState().prefs.get(id) ?? { id, value }));
}

/** A choice of this browser's, such as a panel's field, that survives a reload. */
export function usePref<Value extends string | number | boolean>(
  id: string,
  fallback: Value,
): [Value, (value: Value) => void] {
  return [useStore((state) => read(state, id, fallback)), (value) => setPref(id, value)];
}
