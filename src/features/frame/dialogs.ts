import type { Store } from '../../store/store';

/** Every dialog by its name, with what it must be given. Features add theirs with `declare module`. */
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
