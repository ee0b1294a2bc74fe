import { capitalised } from '../common';
import {
  CHANGE_KINDS,
  GOAL_MARKS,
  goalSubjectSchema,
  type ChangeKind,
  type Goal,
  type GoalSubject,
} from './goal';

// These functions read a row of a table of goals, and fill in its blanks (S221).

export type SubjectKind = GoalSubject['kind'];

/** Lists the changes that each kind of subject can undergo. */
const CHANGES: Record<SubjectKind, ChangeKind[]> = {
  shop: ['shut', 'destroyed', 'pricesUp', 'pricesDown', 'taken'],
  person: ['gone', 'dead'],
  lair: ['taken'],
  dungeon: ['taken'],
  village: ['pricesUp', 'pricesDown', 'taken'],
  ward: ['pricesUp', 'pricesDown', 'taken'],
};

const KIND = new RegExp(`^[\\s*_]*(${goalSubjectSchema.shape.kind.options.join('|')})[\\s*_]*:[\\s*_]*`, 'i');

/** A part's label starts a sentence or has a capital, so that "a bad sign: nobody came" is not one. */
const LABEL = /[*_]*\b(sign|setback|outcome|change|gains?|marks)(?: ?\d)?[*_]* ?:[*_]*/gi;

/** Returns the kind of subject that a row starts with, as in "Shop: …", if it starts with one. */
export const subjectKindOf = (text: string): SubjectKind | undefined =>
  KIND.exec(text)?.[1]?.toLowerCase() as SubjectKind | undefined;

export const withoutKind = (text: string): string => text.replace(KIND, '');

const withoutStop = (text: string): string => text.replace(/[.;,]$/, '');

function partsOf(text: string): { wants: string; parts: (label: string) => string[] } {
  const labels = [...text.matchAll(LABEL)].filter(
    ({ 1: label = '', index }) => /^[A-Z]/.test(label) || /[.!?;”\n]\s*$/.test(text.slice(0, index)),
  );
  return {
    wants: text.slice(0, labels[0]?.index).trim(),
    parts: (wanted) =>
      labels.flatMap(({ 0: whole, 1: label = '', index }, place) => {
        const words = text.slice(index + whole.length, labels[place + 1]?.index).trim();
        return label.toLowerCase().startsWith(wanted) && words ? words : [];
      }),
  };
}

/** These words fill a row's blanks. Each fits the middle of a sentence. */
export interface Blanks {
  faction: string;
  subject: string;
}

export const filled = (text: string, { faction, subject }: Blanks): string =>
  text.replace(/\b(?:FACTION|SUBJECT)\b/g, (blank, index: number) => {
    const words = blank === 'FACTION' ? faction : subject;
    return /[.!?] $/.test(text.slice(0, index)) ? capitalised(words) : words;
  });

/**
 * Reads a row as a goal. What the faction wants is worded for the referee, and the rest for whoever hears the news.
 * Without a `subject`, the goal changes nothing.
 */
export function readGoal(text: string, forReferee: Blanks, forNews: Blanks, subject?: GoalSubject): Goal {
  const { wants, parts } = partsOf(withoutKind(text));
  const news = (label: string): string[] => parts(label).map((part) => capitalised(filled(part, forNews)));
  const [signs, [setback], [outcome], [gains]] = [
    news('sign'),
    news('setback'),
    news('outcome'),
    parts('gain'),
  ];
  const written = parts('change')[0]?.toLowerCase().replace(/\P{L}/gu, '');
  const change = CHANGE_KINDS.find((kind) => kind.toLowerCase() === written);
  const marks = parseInt(parts('marks')[0] ?? '') || (signs.length > 0 ? signs.length + 1 : GOAL_MARKS.usual);
  return {
    wants: withoutStop(
      filled(
        wants.replace(/^(?:wants )?(to|an?|the) /i, (_, word: string) => `${word.toLowerCase()} `),
        forReferee,
      ),
    ),
    needs: Math.max(GOAL_MARKS.least, Math.min(GOAL_MARKS.most, marks)),
    ...(subject && { subject }),
    ...(signs.length > 0 && { signs }),
    ...(setback && { setback }),
    ...(outcome && { outcome }),
    change: subject && change && CHANGES[subject.kind].includes(change) ? change : 'none',
    ...(gains && { gains: withoutStop(filled(gains, forReferee)) }),
  };
}
