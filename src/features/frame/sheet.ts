import type { ReactElement } from 'react';
import type { View } from '../../game/core';

export type Totals = [label: string, text: string][];

export interface SheetContent {
  title: string;
  figure?: ReactElement;
  /** If this is given, it is printed or saved in place of the title and the sections, as a handout is. */
  whole?: { drawn: ReactElement; markdown: string };
  sections: [heading: string, rows: Totals][];
}

/** Makes a printed page about a place, such as a ward's directory, rather than about the log. */
export type Sheet = (view: View, forPlayers: boolean) => SheetContent;
