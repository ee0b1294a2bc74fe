import * as z from 'zod/mini';
import { goalSchema, type Goal } from '../../engine/factions';
import { fact, ONLY_ADDS, optionalText, type EntryId } from '../core';
import type { RolledFactions } from './rolled';

/** Records one turn of a faction, or one change that the referee made to its marks. */
export interface Progress {
  entry: EntryId;
  time: number;
  /** This is the week of a turn. A change by hand has none. */
  week?: number;
  /** These are its marks before and after. */
  from: number;
  to: number;
  needs: number;
}

const ENDINGS = ['accepted', 'refused', 'dropped'] as const;

export interface PastGoal {
  entry: EntryId;
  time: number;
  created: number;
  wants: string;
  how: (typeof ENDINGS)[number];
  /** The goal was closed as reached, but changes to earlier turns have since left it short of marks. */
  isShort?: boolean;
}

/** Holds what play has settled about one faction. For a part that is undefined, its page's field decides. */
export interface FactionState {
  /** This is null once its goal has been closed. */
  goal?: Goal | null;
  /** This entry set the goal. A goal from the page's fields has none. */
  setBy?: EntryId;
  marks?: number;
  resources?: string[];
  /** It has gained and lost these since its resources were last set. */
  gained: string[];
  lost: string[];
  /** This is the id of its rival's page, or empty if it has no rival. */
  rival?: string;
  /** These lists cover all its goals, oldest first. */
  progress: Progress[];
  pastGoals: PastGoal[];
}

export interface FactionsState {
  /** The factions, by the ids of their pages. Ask `factionNow` how one stands. */
  byPage: Map<string, FactionState>;
  /** The factions have had their turns in these weeks. */
  weeks: Set<number>;
  rolled: RolledFactions;
}

const UNPLAYED: FactionState = { gained: [], lost: [], progress: [], pastGoals: [] };

export const settledOf = ({ byPage }: FactionsState, id: string): FactionState => byPage.get(id) ?? UNPLAYED;

function change(factions: FactionsState, id: string, parts: Partial<FactionState>): void {
  factions.byPage.set(id, { ...settledOf(factions, id), ...parts });
}

const withResources = (resources?: string[]): Partial<FactionState> => ({ resources, gained: [], lost: [] });

const faction = z.string();
const resources = z.optional(z.array(z.string()));

export const FACTION_FACTS = {
  /** A faction starts on a goal, with no marks. It keeps its resources and its rival unless they are given. */
  goalSet: fact(
    { faction, goal: goalSchema, resources, rival: optionalText },
    ({ factions }, { faction, goal, resources, rival }, { id }) =>
      change(factions, faction, {
        goal,
        setBy: id,
        marks: 0,
        ...(resources && withResources(resources)),
        ...(rival !== undefined && { rival }),
      }),
    ONLY_ADDS,
  ),
  /** The referee changes the goal that `setBy` set, and its marks stay. */
  goalEdited: fact(
    { faction, setBy: optionalText, goal: goalSchema },
    ({ factions }, { faction, setBy, goal }) => {
      const settled = settledOf(factions, faction);
      if (settled.setBy === setBy && settled.goal !== null) change(factions, faction, { goal });
    },
    ONLY_ADDS,
  ),
  /** With no list, the page's field decides again. */
  resourcesSet: fact(
    { faction, resources },
    ({ factions }, { faction, resources }) => change(factions, faction, withResources(resources)),
    ONLY_ADDS,
  ),
  /** With no rival, the page's field decides again. An empty one means that it has none. */
  rivalSet: fact(
    { faction, rival: optionalText },
    ({ factions }, { faction, rival }) => change(factions, faction, { rival }),
    ONLY_ADDS,
  ),
  /**
   * The goal that `setBy` set gains or loses marks. `had` counts only if play has settled no marks yet, so that a
   * change to an earlier turn carries through the later ones.
   */
  marksGained: fact(
    {
      faction,
      setBy: optionalText,
      week: z.optional(z.int()),
      had: z.int(),
      marks: z.int(),
      needs: z.int(),
    },
    ({ factions }, { faction, setBy, week, had, marks, needs }, { id: entry, time }) => {
      if (week !== undefined) factions.weeks.add(week);
      const settled = settledOf(factions, faction);
      if (settled.setBy !== setBy || settled.goal === null) return;
      const from = Math.min(needs, settled.marks ?? had);
      const to = Math.max(0, Math.min(needs, from + marks));
      const progress = [...settled.progress, { entry, time, week, from, to, needs }];
      change(factions, faction, { marks: to, progress });
    },
  ),
  /** A faction's goal ends, and it has none until it is given another. */
  goalClosed: fact(
    {
      faction,
      wants: z.string(),
      how: z.enum(ENDINGS),
      /** A goal that was reached had this many marks. */
      needs: z.optional(z.int()),
      /** The faction gains this resource. */
      gains: optionalText,
      rivalLoses: z.optional(z.object({ faction, resource: z.string() })),
    },
    ({ factions }, { faction, wants, how, needs = 0, gains, rivalLoses }, { id: entry, time, created }) => {
      const { gained, lost, pastGoals, marks = needs } = settledOf(factions, faction);
      change(factions, faction, {
        goal: null,
        setBy: undefined,
        marks: 0,
        pastGoals: [
          ...pastGoals,
          { entry, time, created, wants, how, ...(marks < needs && { isShort: true }) },
        ],
        ...(gains && { gained: [...gained, gains], lost: lost.filter((one) => one !== gains) }),
      });
      if (!rivalLoses) return;
      const rival = settledOf(factions, rivalLoses.faction);
      change(factions, rivalLoses.faction, { lost: [...rival.lost, rivalLoses.resource] });
    },
  ),
};
