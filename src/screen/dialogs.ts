import { create } from 'zustand';
import type { Backup } from '../game/backup';
import { setState } from './store';
import type { Sheet } from './print/form';

/** The open dialog, with what it needs. */
export type Opened =
  | {
      name:
        | 'end'
        | 'places'
        | 'party'
        | 'clock'
        | 'sessions'
        | 'rulings'
        | 'journey'
        | 'keys'
        | 'palette'
        | 'aside'
        | 'recover';
    }
  | { name: 'tables'; table?: string; isAdding?: true }
  | { name: 'preview'; entry?: string; sheet?: Sheet }
  | { name: 'restore'; backup: Backup };

export const useDialog = create<{ opened?: Opened }>(() => ({}));

export function openDialog(opened: Opened): void {
  setState({ notice: undefined });
  useDialog.setState({ opened });
}

export const closeDialog = (): void => useDialog.setState({ opened: undefined });
