import { quote } from '../../engine/library';
import { dieLine, isColumnHeader, titleLine } from '../heading';
import { DICE } from '../printed-dice';
import { follows, isSpan } from '../ranges';
import { BULLET } from './bare-list';
import { headOf } from './markers';
import { isLower, isUnfinished, type Retouch } from './retouch';

/** Holds a title and the lines under it, each with its position in the text. */
interface Titled {
  title: string;
  lines: { at: number; words: string }[];
}

const TYPE = /^(?:(?:treasure|hoard) )?type [\p{L}\d]/iu;
const STARTS_WITH_DICE = new RegExp(`^${DICE} ?\\p{L}`, 'iu');

const bare = (line: string): string => line.replace(BULLET, '').replace(/^#+ /, '');
const hasChance = (line: string): boolean => headOf(line)?.style === '%';
const isRolledAmount = (line: string): boolean =>
  STARTS_WITH_DICE.test(bare(line)) && !/^d/i.test(bare(line));
const isAmount = (line: string): boolean => isRolledAmount(line) || /^\d[\d,]* ?\p{L}/u.test(bare(line));

/** Reduces a title to its first word and its length, so that `Type Mole` matches `Type Crow`. */
const patternOf = (title: string): string => {
  const words = title
    .replace(/\([^()]*\)/g, '')
    .trim()
    .split(' ');
  return words.length > 1 ? `${words[0]} ${words.length}` : '';
};

const patterns = new WeakMap<string[], Set<string>>();

/** Is true if lines with no percent are a treasure type. `others` holds the titles of lists with percents. */
export function isTreasureType(title: string, lines: string[], others: string[]): boolean {
  if (lines.length === 0 || titleLine(title).dice) return false;
  if (others.length === 0) return TYPE.test(title) && lines.every(isRolledAmount);
  const known = patterns.get(others) ?? new Set(others.map(patternOf).filter(Boolean));
  patterns.set(others, known);
  return TYPE.test(title) || known.has(patternOf(title)) || lines.every(isRolledAmount);
}

function titledIn(lines: string[]): Titled[] {
  const all: Titled[] = [{ title: '', lines: [] }];
  lines.forEach((line, at) => {
    const [words, open] = [line.trim(), all.at(-1)];
    if (!words || !open) return;
    const startsParagraph = !lines[at - 1]?.trim() && (open.lines.length > 0 || !TYPE.test(open.title));
    const isEntry = BULLET.test(words) || headOf(words) !== undefined || isAmount(words);
    if (/^#+ /.test(words) || TYPE.test(words) || (startsParagraph && !isEntry))
      all.push({ title: bare(words), lines: [] });
    else open.lines.push({ at, words });
  });
  return all;
}

function isOnADie({ title, lines }: Titled): boolean {
  const heads = lines.flatMap(({ words }) => (hasChance(words) ? [] : (headOf(words) ?? [])));
  const isRoll = heads.some((head, at) => head.style !== ' ' || isSpan(head) || follows(head, heads[at + 1]));
  return (
    isRoll || titleLine(title).dice !== undefined || lines.some(({ words }) => dieLine(words)?.label === '')
  );
}

/** Returns the lines that are entries of their own, and do not continue the line above. */
function entriesOf({ title, lines }: Titled): Titled['lines'] {
  if (lines.some(({ words }) => BULLET.test(words))) return lines.filter(({ words }) => BULLET.test(words));
  const isWorded = TYPE.test(title) && !lines.some(({ words }) => hasChance(words));
  return lines.filter(({ words }, at) => {
    const startsAfresh = !isUnfinished(lines[at - 1]?.words ?? '') && !isColumnHeader(words);
    return hasChance(words) || (startsAfresh && (isAmount(words) || (isWorded && !isLower(words))));
  });
}

/** Marks the lines of a treasure type that have no percent as always given. */
export const markCertainLines: Retouch = (text) => {
  if (!/%|in[- ]\d|type /i.test(text)) return undefined;
  const lines = text.split('\n');
  const lists = titledIn(lines)
    .filter((list) => !isOnADie(list))
    .map((list) => ({ title: list.title, entries: entriesOf(list), length: list.lines.length }));
  const chancesIn = (entries: Titled['lines']): number =>
    entries.filter(({ words }) => hasChance(words)).length;
  const withChances = new Set(
    lists.filter(
      ({ title, entries, length }) => chancesIn(entries) * 2 >= Math.max(1, TYPE.test(title) ? 1 : length),
    ),
  );
  const titles = [...withChances].map(({ title }) => title);
  const certain = lists
    .filter(
      (list) =>
        withChances.has(list) ||
        isTreasureType(
          list.title,
          list.entries.map(({ words }) => words),
          titles,
        ),
    )
    .flatMap(({ entries }) => entries.filter(({ words }) => !hasChance(words)));
  const [first] = certain;
  if (!first) return undefined;
  for (const { at, words } of certain) lines[at] = `100% ${bare(words)}`;
  return {
    question: `${quote(bare(first.words))} has no percent, among lines of treasure.`,
    labels: ['It is always given', 'It has no chance of its own'],
    text: lines.join('\n'),
  };
};
