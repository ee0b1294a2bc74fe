import type { ComponentType } from 'react';
import type { Panel } from '../../game/core';
import type { Store } from '../../store/store';

export interface Action {
  /** On its button. */
  label: string;
  /** In the finder, and as the button's tip. */
  title: string;
  run: (store: Store) => unknown;
  keys?: string[];
}

/** A panel's place on the stage. */
export interface Place {
  /** The name of its region. */
  name: string;
  View: ComponentType;
  /** The lesser actions, which sit on its bar. */
  actions: Action[];
  /** Those that have a button elsewhere, listed here for the finder. */
  others?: Action[];
}

/** All that the screen, the keys and the finder need to know of a panel. */
export interface PanelSpec {
  id: Panel;
  name: string;
  /** Its place in the row of panels, from 1, which is also the key that rolls it. */
  position: number;
  /** In rem, before the panels share out the window. */
  width: number;
  /** Its second line. */
  Fields: ComponentType;
  roll: Omit<Action, 'label'>;
  /** Beside Roll. */
  action?: Action;
  place?: Place;
}

/** All but Roll. */
export const actionsOf = ({ action, place }: PanelSpec): Action[] => [
  ...(action ? [action] : []),
  ...(place?.actions ?? []),
  ...(place?.others ?? []),
];

export interface Command {
  title: string;
  run: (store: Store) => unknown;
  /** As `keyOf` writes them. */
  keys?: string[];
}
