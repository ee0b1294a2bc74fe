import { turnPath, type Mover, type TurnWithNews } from '../../engine/factions';
import { pageWithId } from '../binder';
import {
  counted,
  factsIn,
  figure,
  joined,
  listed,
  signed,
  type Display,
  type Entry,
  type Line,
  type View,
} from '../core';
import { settledOf } from './state';
import { FACTIONS, goalWords, marksWords, reachedWords } from './words';

/** Adds to a roller's inputs what the entry's facts and words need. */
export interface Turner extends Mover {
  faction: string;
  setBy?: string;
  name: string;
  wants: string;
  rivalName?: string;
}

export type Taken = Turner & { turn: TurnWithNews };

function arithmetic({ resources, rivalResources, rivalName, turn }: Taken): string {
  const sum = joined([
    `Rolled ${turn.die}`,
    resources && `${signed(resources)} for its resources`,
    rivalResources && `${signed(-rivalResources)} for ${rivalName ?? 'its rival'}`,
  ]);
  return resources || rivalResources ? `${sum}: ${figure(turn.total)}` : sum;
}

function turnLines(taken: Taken, index: number): Line[] {
  const [{ name, wants, turn }, path] = [taken, turnPath(index)];
  const own: Line = {
    path,
    label: turn.marks ? counted(turn.marks, 'mark') : 'No mark',
    text: `${goalWords(name, wants)}.`,
    detail: arithmetic(taken),
    rulings: ['S214', 'S215'],
    fleeting: true,
  };
  const news = turn.news.join(' ');
  return news ? [own, { path: `${path}/news`, label: 'News', text: news }] : [own];
}

function headlineOf(week: Taken[]): string {
  const gains = week
    .filter(({ turn }) => turn.marks > 0)
    .map(({ called, turn: { marks } }, index) => `${index ? marks : counted(marks, 'mark')} for ${called}`);
  return gains.length > 0 ? `${listed(gains)}.` : 'No faction gains a mark.';
}

/** The display has no words for the players, so they never see it. */
export const weekDisplay = (week: Taken[]): Display => ({
  panel: 'other',
  place: FACTIONS,
  headline: headlineOf(week),
  lines: week.flatMap(turnLines),
});

/** Adds where each turn left its faction. That is not stored, because a change to an earlier turn moves it. */
export function withMarksSoFar(entry: Entry, view: View): Display {
  const { display } = entry;
  const steps = factsIn(entry, 'marksGained').flatMap(({ faction }, index) => {
    const step = settledOf(view.world.factions, faction).progress.findLast((one) => one.entry === entry.id);
    return step ? { ...step, faction, path: turnPath(index) } : [];
  });
  const reached = steps.filter(({ from, to, needs }) => from < to && to === needs);
  const lines = display.lines.map((line) => {
    const step = steps.find(({ path }) => path === line.path);
    if (!step) return line;
    const now = reached.includes(step) ? 'The goal is reached' : `It has ${marksWords(step.to, step.needs)}`;
    return { ...line, text: `${line.text} ${now}.` };
  });
  const names = reached.flatMap(({ faction }) => pageWithId(view, faction)?.name ?? []);
  return {
    ...display,
    headline: joined([names.length && reachedWords(names), display.headline], ' '),
    lines,
  };
}
