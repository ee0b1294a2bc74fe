import type { Store } from '../../store/store';

/** Maps each dialog's name to its props. Features add their dialogs with `declare module`. */
export interface Dialogs {}

export type OpenDialog = { [Name in keyof Dialogs]: { name: Name } & Dialogs[Name] }[keyof Dialogs];

declare module '../../store/state' {
  interface ScreenState {
    dialog: OpenDialog;
  }
}

export function openDialog(store: Store, dialog: OpenDialog): void {
  store.tell();
  store.setScreen({ dialog });
}

export const closeDialog = (store: Store): void => store.setScreen({ dialog: undefined });
