import { wholeNumber } from '../../engine/common';
import { GOAL_MARKS, type Goal } from '../../engine/factions';

import { nameIn } from '../../import/pages/links';
import type { Page } from '../binder';
import {
  canonical,
  checkLength,
  counted,
  plainDisplay,
  wordsOf,
  type Fact,
  type Move,
  type MoveContext,
} from '../core';
import { findOrAddFaction } from '../people';
import { factionNow, factionsInPlay, factionWithId, type Faction } from './faction';
import { announceReached } from './reaching';
import { settledOf } from './state';
import { FACTIONS } from './words';
import { readResources, readWants, writtenFaction } from './written';

// These moves change a faction by hand. They log facts, and leave its page as the referee wrote it.

function factionToChange(context: MoveContext, id: string): Faction {
  const faction = factionWithId(context, id);
  if (!faction) throw new Error('That faction has been deleted.');
  return faction;
}

function goalToChange({ page, goal }: Faction): Goal {
  if (!goal) throw new Error(`${page.name} has no goal.`);
  return goal;
}

function logChange(context: MoveContext, { name }: Page, part: string, fact: Fact): void {
  const words = `the change to the ${part} of ${name}`;
  context.setUndoLabel(words);
  context.applyEntry(context.logHidden('changeFaction', FACTIONS, words, fact));
}

/** Tests whether new words are still about the same goal, so that its signs and its outcome fit them. */
function isRewording({ wants, subject }: Goal, typed: string): boolean {
  const names = (text: string): boolean =>
    !!subject && text.toLowerCase().includes(subject.name.toLowerCase());
  if (names(wants)) return names(typed);
  const [before, after] = [wordsOf(wants), new Set(wordsOf(typed))];
  return before.filter((word) => after.has(word)).length * 2 > before.length;
}

function changeWants(context: MoveContext, { page, goal, setBy }: Faction, wants: string): void {
  const faction = page.id;
  if (wants === (goal?.wants ?? '')) return;
  if (!goal) {
    const { needs } = writtenFaction(page);
    return logChange(context, page, 'goal', { is: 'goalSet', faction, goal: { wants, needs } });
  }
  if (!wants)
    return logChange(context, page, 'goal', { is: 'goalClosed', faction, wants: goal.wants, how: 'dropped' });
  const isSame = isRewording(goal, wants);
  const edited = isSame ? { ...goal, wants } : { wants, needs: goal.needs };
  logChange(context, page, 'goal', { is: 'goalEdited', faction, setBy, goal: edited });
  if (!isSame && goal.signs) context.tell('That is another goal, so the rolled signs and outcome are gone.');
}

/** Gives a faction a goal, or rewords the one that it has and keeps its marks. With no words, the goal is dropped. */
export const setWants =
  (id: string, typed: string): Move =>
  (context) =>
    changeWants(context, factionToChange(context, id), readWants(checkLength('note', typed)));

export const setNeeds =
  (id: string, needs: number): Move =>
  (context) => {
    const [faction, before] = [factionToChange(context, id), factionsInPlay(context)];
    wholeNumber('The marks that a goal needs', needs, GOAL_MARKS.least, GOAL_MARKS.most);
    const goal = { ...goalToChange(faction), needs };
    if (needs === faction.goal?.needs) return;
    logChange(context, faction.page, 'goal', { is: 'goalEdited', faction: id, setBy: faction.setBy, goal });
    announceReached(context, before);
  };

function marksFact(faction: Faction, marks: number): Fact<'marksGained'> {
  const { page, setBy, marks: had } = faction;
  const { needs } = goalToChange(faction);
  return { is: 'marksGained', faction: page.id, setBy, had, marks: marks - had, needs };
}

/** Adds or removes marks for what the party did. Its row has no words for the players. */
export const setMarks =
  (id: string, marks: number): Move =>
  (context) => {
    const [faction, before] = [factionToChange(context, id), factionsInPlay(context)];
    const fact = marksFact(faction, wholeNumber('The marks', marks, 0, goalToChange(faction).needs));
    if (fact.marks === 0) return;
    const change = `${counted(Math.abs(fact.marks), 'mark')} ${fact.marks > 0 ? 'added to' : 'taken from'}`;
    const words = `${change} ${faction.page.name} (${marks} of ${fact.needs}).`;
    const display = plainDisplay(FACTIONS, words);
    context.applyEntry(context.log({ move: 'markFaction', aside: true, display, facts: [fact] }));
    announceReached(context, before);
  };

export const setResources =
  (id: string, typed: string): Move =>
  (context) => {
    const { page, resources: before } = factionToChange(context, id);
    const resources = readResources(checkLength('note', typed));
    if (canonical(resources) !== canonical(before))
      logChange(context, page, 'resources', { is: 'resourcesSet', faction: id, resources });
  };

/** Sets a faction against another, which is made if it is new. With no name, it has no rival. */
export const setRival =
  (id: string, typed: string): Move =>
  (context) => {
    const [{ page }, name] = [factionToChange(context, id), nameIn(typed)];
    const rival = name ? findOrAddFaction(context, name).id : '';
    if (rival === id) throw new Error('A faction cannot be its own rival.');
    logChange(context, page, 'rival', { is: 'rivalSet', faction: id, rival });
  };

/** When the referee changes a field of a faction's page, the field counts again in place of what play settled. */
export function followFields(context: MoveContext, before: Page | undefined, after: Page | undefined): void {
  if (!before || after?.kind !== 'faction' || !context.world.factions.byPage.has(after.id)) return;
  const faction = after.id;
  const [was, now] = [writtenFaction(before), writtenFaction(after)];
  const settled = settledOf(context.world.factions, faction);
  const current = (): Faction => ({ ...factionNow(context, before), page: after });
  if (settled.resources && canonical(was.resources) !== canonical(now.resources))
    logChange(context, after, 'resources', { is: 'resourcesSet', faction });
  if (settled.rival !== undefined && was.rival !== now.rival)
    logChange(context, after, 'rival', { is: 'rivalSet', faction });
  if (settled.goal === undefined && settled.marks === undefined) return;
  // Removing the field drops only the goal that it gave.
  if (was.wants !== now.wants && (now.wants || was.wants === current().goal?.wants))
    changeWants(context, current(), now.wants);
  const { goal, setBy } = current();
  if (!goal) return;
  if (was.needs !== now.needs) {
    const edited = { ...goal, needs: now.needs };
    logChange(context, after, 'goal', { is: 'goalEdited', faction, setBy, goal: edited });
  }
  if (was.marks !== now.marks) logChange(context, after, 'marks', marksFact(current(), now.marks));
}
