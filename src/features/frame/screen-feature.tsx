import { createContext, useContext, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { Entry, Line, ResultSelection, RolledEntity, SelectionKinds } from '../../game/core';
import type { Fight } from '../../game/fight';
import type { Dialogs } from './dialogs';
import type { Command, PanelSpec } from './spec';

export interface EntryProps {
  entry: Entry;
}

export interface LineProps extends EntryProps {
  line: Line;
}

/** The places in the result and the fight that features can add to, with what each is given. */
interface SlotProps {
  /** Under the headline. */
  heading: EntryProps;
  /** Under the lines. */
  body: EntryProps;
  /** The three groups of buttons at the foot, from left to right. */
  mainActions: EntryProps;
  otherActions: EntryProps;
  lesserActions: EntryProps;
  /** On the fight's bar. */
  fightActions: { fight: Fight };
}

/** Draws something on a line, for the rolled entities that the line shows. It is called as a plain function. */
type LinePart = (props: LineProps, entities: RolledEntity[]) => ReactNode;

/** One feature's part of the screen. Everything in it is optional, and `src/app` puts the features together. */
export interface ScreenFeature {
  panel?: PanelSpec;
  /** What it adds to the finder and the keys, besides its panel's actions. */
  commands?: Command[];
  dialogs?: { [Name in keyof Dialogs]?: ComponentType<Dialogs[Name]> };
  /** What the result area shows for the kinds of selection that it owns. */
  pages?: { [Kind in keyof SelectionKinds]?: ComponentType<ResultSelection<Kind>> };
  /** Returns its own page for an entry, in place of the usual list of lines. `path` is the line that was asked for. */
  entryPage?: (entry: Entry, path?: string) => ReactElement | undefined;
  slots?: { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> };
  /** Takes the place of a line's text. */
  lineText?: LinePart;
  /** Follows a line's text, and comes before its detail. */
  lineFigures?: LinePart;
  /** Ends a line. */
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
