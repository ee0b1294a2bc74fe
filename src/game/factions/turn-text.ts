import { turnPath, type Mover, type TurnWithNews } from '../../engine/factions';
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
import { FACTIONS, goalWords, marksWords } from './words';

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
    .map(({ name, turn: { marks } }, index) =>
      index ? `${marks} for ${name}` : `${counted(marks, 'mark')} for ${name}`,
    );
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
export function withMarksSoFar(entry: Entry, { world }: View): Display {
  const { display } = entry;
  const steps = new Map(
    factsIn(entry, 'marksGained').map(({ faction }, index) => [
      turnPath(index),
      settledOf(world.factions, faction).progress.findLast((step) => step.entry === entry.id),
    ]),
  );
  const reached = [...steps.values()].filter((step) => step && step.from < step.to && step.to === step.needs);
  const lines = display.lines.map((line) => {
    const step = steps.get(line.path);
    if (!step) return line;
    const now = reached.includes(step) ? 'The goal is reached' : `It has ${marksWords(step.to, step.needs)}`;
    return { ...line, text: `${line.text} ${now}.` };
  });
  const opening = reached.length > 1 ? `${reached.length} goals are reached.` : 'A goal is reached.';
  return { ...display, headline: joined([reached.length && opening, display.headline], ' '), lines };
}
