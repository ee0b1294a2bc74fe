import { create } from 'zustand';
import type { Backup } from './backup';

/** The open dialog, with what it needs. */
export type Opened =
  | {
      name:
        'party' | 'clock' | 'sessions' | 'rulings' | 'journey' | 'buildings' | 'keys' | 'palette' | 'aside';
    }
  | { name: 'tables'; table?: string }
  | { name: 'preview'; entry?: string }
  | { name: 'restore'; backup: Backup };

export const useDialog = create<{ opened?: Opened }>(() => ({}));

export const openDialog = (opened: Opened): void => useDialog.setState({ opened });
export const closeDialog = (): void => useDialog.setState({ opened: undefined });
