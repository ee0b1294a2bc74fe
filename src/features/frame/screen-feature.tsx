import { createContext, useContext, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { Page } from '../../game/binder';
import type { Entry, Line, ResultSelection, RolledEntity, SelectionKinds } from '../../game/core';
import type { Fight } from '../../game/fight';
import type { State } from '../../store/state';
import type { Dialogs } from './dialogs';
import type { Actions, Command, PanelSpec, TabSpec } from './spec';

export interface EntryProps {
  entry: Entry;
}

export interface LineProps extends EntryProps {
  line: Line;
}

export interface PageProps {
  page: Page;
}

/**
 * A slot is a place on the screen where each feature can draw a component of its own. This lists the slots,
 * with the props that each passes.
 */
interface SlotProps {
  /** This slot is the headline of a note, which may have links in it. */
  noteWords: { text: string };
  /** This slot is under the headline. */
  heading: EntryProps;
  /** This slot is above the lines, and scrolls with them. */
  lead: EntryProps;
  /** This slot is under the lines. */
  body: EntryProps;
  /** This slot is at the top of a line's dice, when they are open. */
  dice: LineProps;
  /** This slot is under a page's text. It holds `PageRow`s, such as a person's standing. */
  pageRows: PageProps;
  /** This slot is under Coming up, on the page that `{ kind: 'overview' }` selects. */
  overview: object;
  /** This slot is at the foot of the clock's dialog. */
  clock: object;
}

/** Renders part of a line from its rolled entities. It is called as a plain function, so it has no hooks. */
type LinePart = (props: LineProps, entities: RolledEntity[]) => ReactNode;

/** Describes one feature's part of the screen. All fields are optional. `src/app` combines the features. */
export interface ScreenFeature {
  panel?: PanelSpec;
  tab?: TabSpec;
  /** Adds commands to the finder and the keyboard shortcuts, besides the panel's buttons. */
  commands?: Command[];
  dialogs?: { [Name in keyof Dialogs]?: ComponentType<Dialogs[Name]> };
  /** Gives the component that the result area shows for each kind of selection that the feature owns. */
  pages?: { [Kind in keyof SelectionKinds]?: ComponentType<ResultSelection<Kind>> };
  /** Returns a page to show for an entry instead of the usual lines. `path` is the line asked for. */
  entryPage?: (entry: Entry, path?: string) => ReactElement | undefined;
  /** Returns what the referee can do with the entry that is shown, as things now stand. */
  entryActions?: (state: State, entry: Entry) => Actions;
  /** Returns what the referee can do with a page of the binder. */
  pageActions?: (state: State, page: Page) => Actions;
  /** Returns more actions for the bar of the Binder tab. */
  binderActions?: (state: State) => Actions;
  /** Returns more actions for the bar of a fight. */
  fightActions?: (fight: Fight) => Actions;
  slots?: { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> };
  /** Renders something in place of the text of a line in the result. */
  lineText?: LinePart;
  /** Renders something after a line's text and before its detail, such as a creature's figures. */
  lineFigures?: LinePart;
  /** Renders something at the end of a line, such as a button. */
  lineControls?: LinePart;
}

export const FeaturesContext = createContext<readonly ScreenFeature[]>([]);

export const useFeatures = (): readonly ScreenFeature[] => useContext(FeaturesContext);

/** Draws what every feature has for one slot, in the order of the features. */
export function Slot<Name extends keyof SlotProps>({
  name,
  ...props
}: { name: Name } & SlotProps[Name]): ReactNode {
  return useFeatures().map(({ slots }, index) => {
    const Part = slots?.[name] as ComponentType<object> | undefined;
    return Part && <Part key={index} {...props} />;
  });
}
