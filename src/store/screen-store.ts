import { createStore as createZustand, type StoreApi } from 'zustand';
import type { Library } from '../engine/library';
import type { EntryId, ResultSelection } from '../game/core';
import { messageOf, prefIn, type ScreenState, type State } from './state';

/** The zustand state, and the changes to it that are only about the screen and write no record. */
export class ScreenStore {
  /** The state is complete only once the store has been opened. */
  readonly state: StoreApi<State>;

  constructor(shipped: Library) {
    const initial: Partial<State> = {
      shipped,
      prefs: new Map(),
      screen: {},
      reads: 0,
      disk: { standing: 'none' },
      announcement: { text: '' },
    };
    this.state = createZustand(() => initial as State);
  }

  getState(): State {
    return this.state.getState();
  }

  /** Shows a notice on the screen, or removes it if there is no text. */
  tell(text?: string): void {
    this.state.setState({ notice: text === undefined ? undefined : { text } });
  }

  readonly showError = (error: unknown): void => this.tell(messageOf(error));

  select(selected: ResultSelection): void {
    this.state.setState({ selected });
  }

  /** Puts an entry in the result area, with the line at `path` in view. */
  show(id: EntryId, path?: string): void {
    this.select({ kind: 'entry', id, path });
  }

  setScreen(change: Partial<ScreenState>): void {
    this.state.setState(({ screen }) => ({ screen: { ...screen, ...change } }));
  }

  getPref<Value>(id: string, fallback: Value): Value {
    return prefIn(this.getState(), id, fallback);
  }
}
