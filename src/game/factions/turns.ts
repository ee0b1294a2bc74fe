import { DAY, PERIOD } from '../../engine/common';
import { bearingResources, possibleNews } from '../../engine/factions';
import type { Upcoming } from '../calendar';
import {
  canonical,
  defineRoll,
  logRoll,
  throwDice,
  type Entry,
  type Fact,
  type MoveContext,
  type View,
  type World,
} from '../core';
import { factionNow, factionsInPlay, type Faction } from './faction';
import { announceReached } from './reaching';
import { kindOf } from './rolled';
import { settledOf } from './state';
import { weekDisplay, withMarksSoFar, type Taken, type Turner } from './turn-text';
import { calledInSentence } from './words';

const TURN_DAYS = 7;

/** The turn of week 1 is at 6 am on day 7 (S214). */
const timeOfTurn = (week: number): number => (week * TURN_DAYS - 1) * DAY + PERIOD;

/** Returns the week of the first turn that is later than `time`. */
const weekAfter = (time: number): number => Math.floor((time - timeOfTurn(0)) / (TURN_DAYS * DAY)) + 1;

/** A faction takes no turn while it has no goal, or one that is reached or can no longer be pursued. */
const takesTurns = ({ goal, isReached, obstacle }: Faction): boolean => !!goal && !isReached && !obstacle;

const newsSoFar = ({ news }: World, exceptIn?: string): Set<string> =>
  new Set(news.items.flatMap(({ entry, text }) => (entry === exceptIn ? [] : text)));

function turnerOf(view: View, { page, goal, setBy, marks, resources, rival }: Faction): Turner[] {
  if (!goal) return [];
  const { library, world } = view;
  const { wants, needs, signs, setback } = goal;
  const called = calledInSentence(page.name);
  const told = newsSoFar(world);
  const isRolledCult = !!signs && world.factions.rolled.byPage.has(page.id) && kindOf(view, page) === 'cult';
  return [
    {
      ...{ faction: page.id, setBy, name: page.name, called, wants, needs, marks, signs, setback },
      resources: bearingResources(library, resources.length),
      rivalResources: bearingResources(library, rival ? factionNow(view, rival).resources.length : 0),
      isSecret: isRolledCult && ![...told].some((text) => text.includes(called)),
      rivalName: rival && calledInSentence(rival.name),
      told: possibleNews(library, { called, signs, setback }).filter((text) => told.has(text)),
    },
  ];
}

interface Week {
  week: number;
  factions: Turner[];
}

const factsOf = (
  { faction, setBy, marks: had, needs, signs = [], setback, turn }: Taken,
  week: number,
): Fact[] => [
  { is: 'marksGained', faction, setBy, week, had, marks: turn.marks, needs },
  ...turn.news.map((text): Fact => ({
    is: 'news',
    text,
    faction,
    ...([...signs, setback].includes(text) && { stage: 'sign' }),
  })),
];

export const FACTION_WEEK = defineRoll<'rollFactionWeek', Week, Week>({
  roller: 'rollFactionWeek',
  inputs: (_context, week) => week,
  effects({ turns }, inputs) {
    const { week, factions }: Week = inputs;
    const taken = factions.flatMap((one, index) => (turns[index] ? { ...one, turn: turns[index] } : []));
    return {
      display: weekDisplay(taken),
      facts: taken.flatMap((one) => factsOf(one, week)),
      time: timeOfTurn(week),
      aside: true,
    };
  },
  currentDisplay: withMarksSoFar,
  // A turn that is changed later must not make news that another turn has made since.
  resolveConflict({ inputs, result }, entry, world) {
    const made = newsSoFar(world, entry);
    const factions = (inputs.factions as Turner[]).map((one, index) => {
      const { progress } = settledOf(world.factions, one.faction);
      const marks = progress.findLast((step) => step.entry === entry)?.from ?? one.marks;
      return result.turns[index]?.news.some((text) => made.has(text))
        ? { ...one, marks, told: [...made] }
        : one;
    });
    return canonical(factions) === canonical(inputs.factions) ? undefined : { ...inputs, factions };
  },
});

/** Logs a row for each week whose turn an entry has passed, unless that week has had its turn. */
export function takeTurns(context: MoveContext, { from, time }: Fact<'clock'>, entry: Entry): void {
  if (timeOfTurn(weekAfter(from)) > time || !factionsInPlay(context).some(takesTurns)) return;
  context.applyEntry(entry);
  const before = factionsInPlay(context);
  const { selected } = context.outcome;
  for (let week = weekAfter(from); timeOfTurn(week) <= time; week++) {
    if (context.world.factions.weeks.has(week)) continue;
    const factions = factionsInPlay(context)
      .filter(takesTurns)
      .flatMap((faction) => turnerOf(context, faction));
    if (factions.length === 0) break;
    const inputs: Week = { week, factions };
    const roll = throwDice(context, FACTION_WEEK, inputs, `${context.input.seed} faction week ${week}`);
    context.applyEntry(logRoll(context, FACTION_WEEK, roll));
  }
  // A turn happens elsewhere, so the screen stays on whatever passed the time.
  context.outcome.selected = selected;
  announceReached(context, before);
}

/** After a turn's dice have been changed, tells the referee if a goal is now reached. */
export function followChangedTurn(context: MoveContext, _before: Entry, after: Entry | undefined): void {
  if (after?.move !== FACTION_WEEK.name) return;
  const before = factionsInPlay(context);
  context.applyAllEntries();
  announceReached(context, before);
}

export function nextTurn(view: View): Upcoming[] {
  if (!factionsInPlay(view).some(takesTurns)) return [];
  let week = weekAfter(view.world.clock.time);
  while (view.world.factions.weeks.has(week)) week++;
  return [{ key: 'factions', time: timeOfTurn(week), text: 'The factions move' }];
}
