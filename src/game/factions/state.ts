import * as z from 'zod/mini';
import { goalSchema, type Goal } from '../../engine/factions';
import { fact, optionalText, type EntryId } from '../core';

/** What play has settled about one faction. */
export interface FactionState {
  goal?: Goal;
  /** This entry set the goal. */
  setBy?: EntryId;
  marks: number;
  resources: string[];
  /** This is the id of its rival's page. */
  rival?: string;
}

export interface FactionsState {
  /** The factions, by the ids of their pages. */
  byPage: Map<string, FactionState>;
}

export const FACTION_FACTS = {
  /** A faction starts on a goal, with no marks. It keeps its resources and its rival unless they are given. */
  goalSet: fact(
    {
      faction: z.string(),
      goal: goalSchema,
      resources: z.optional(z.array(z.string())),
      rival: optionalText,
    },
    ({ factions: { byPage } }, { faction, goal, resources, rival }, { id }) => {
      const before = byPage.get(faction);
      byPage.set(faction, {
        goal,
        setBy: id,
        marks: 0,
        resources: resources ?? before?.resources ?? [],
        rival: rival ?? before?.rival,
      });
    },
  ),
};
