import type { ComponentType } from 'react';
import type { Tab } from '../../game/core';
import type { Store } from '../../store/store';

/** Describes something that the referee can run from the finder or, if it has `keys`, from the keyboard. */
export interface Command {
  title: string;

  run: (store: Store) => unknown;
  /** Lists the command's shortcuts as `keyOf` in `src/ui/keys.ts` writes them, such as "Ctrl+K". */
  keys?: string[];
  /** The finder shows this under the title, and does not search it. */
  answer?: string;
  /** The finder also knows the command by these words. */
  keywords?: string;
}

/** Lists the groups of a More menu, in their order. */
export const ACTION_GROUPS = [
  'reaction',
  'treasure',
  'change',
  'new',
  'output',
  'data',
  'screen',
  'delete',
] as const;

/** Describes something that the referee can do, which is shown as a button or as an item under More. */
export interface Action extends Pick<Command, 'run' | 'keys'> {
  label: string;
  /** This says more fully what the action does, in its tooltip. `asCommand` makes it the command's title. */
  title?: string;
  /**
   * This says how likely the referee is to want the action now. The likeliest get buttons, and a `main` one
   * has the accent colour. An action with no prominence is always under More.
   */
  prominence?: 'main' | 'high' | 'low';
  /** Under More, actions of one group stand together, after those that have none. */
  group?: (typeof ACTION_GROUPS)[number];
  /** If this is given, the action is drawn as a switch that is on or off. */
  isOn?: boolean;
  isDisabled?: boolean;
}

/** Falsy values are skipped, so that a list can be written as `[isBelow && action]`. */
export type Actions = (Action | false | undefined | '' | 0)[];

/** Turns an action into a command whose title starts with where the action belongs, such as "Dungeon". */
export const asCommand = (where: string, { label, title = label, run, keys }: Action): Command => ({
  title: `${where}: ${title}`,
  run,
  keys,
});

/** Describes a tab, and what it shows on the stage, which is the left side of the screen. */
export interface TabSpec {
  id: Tab;
  name: string;
  /** This says what the tab holds, in its tooltip and in the finder. */
  holds: string;
  /** This is the tab's position in the row, from 1. */
  position: number;
  /** The tab takes some of the result's width. */
  isWide?: boolean;
  View: ComponentType;
}

/** Describes a panel for the screen, the keyboard shortcuts and the finder. */
export interface PanelSpec {
  name: string;
  /** This is the panel's position in the row, from 1, and also the digit key that rolls it. */
  position: number;
  /** This is the panel's base width in rem. The panels grow or shrink in proportion to fill the window. */
  width: number;
  /** Renders the fields on the panel's second line. */
  Fields: ComponentType;
  roll: Command;
  /** This action's button sits beside Roll. */
  action?: Action;
}
