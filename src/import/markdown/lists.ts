import { firstAnswer } from '../doubt';
import { justTables, passOver, squeeze, type Findings } from '../draft';
import type { Source } from '../forms';
import { readHeading, titleLine, type Heading } from '../heading';
import { follows, isSpan } from '../ranges';
import { BULLET } from '../text/bare-list';
import { runOn } from '../text/broken-words';
import { isTreasureType } from '../text/certain-lines';
import { headOf } from '../text/markers';
import { readText } from '../text/read-text';
import { isUnfinished } from '../text/retouch';
import { rowOf } from '../text/sub-table';
import { textOf, wordingOf } from './inline';
import { captionOf, type Lines, type Placed } from './outline';

/** Holds a list from a Markdown document, ready to be read. */
export interface List {
  placed: Placed<Lines>;
  heading: Heading;
  id?: string;
  /** Holds the list's lines, without their emphasis. */
  lines: string[];
  /** Holds the text of each bullet, unless the bullets start with rolls or chances. */
  bullets?: string[];
  keyed: 'by chance' | 'by range' | 'by count' | 'not';
}

/** Holds clues from the rest of the document, for judging a list that names no die. */
export interface Company {
  /** Holds the titles of the lists that have chances. */
  treasureTitles: string[];
  hasTables: boolean;
  /** Is true if the document has no tables, and no list says that it is rolled. */
  isUnmarked: boolean;
}

const ID_AT_END = /(?:^|\s)\^([\w-]{1,80})$/;

function headingOf({ section, lead = '' }: Placed<Lines>): Heading {
  const words = lead.length <= 100 ? squeeze(textOf(lead)) : '';
  const own = words.endsWith('.') ? {} : readHeading([words]);
  const titled = titleLine(section.title ?? '');
  const isTitle = captionOf(lead) !== undefined || titleLine(words).dice !== undefined;
  const name = (isTitle && !/^roll\b/i.test(words) && own.name) || undefined;
  const dice = own.dice ?? (section.rolled ? undefined : titled.dice);
  const fromTitle = readHeading([`# ${section.title ?? ''}`]).name ?? titled.name;
  const isOwn = name !== undefined && (own.dice !== undefined || !titled.dice);
  return {
    name: isOwn ? name : fromTitle || own.name,
    dice,
    note: isOwn ? undefined : squeeze(textOf(lead)),
  };
}

function keyingOf(lines: string[], ordered: boolean): List['keyed'] {
  const tops = lines.filter((line) => ordered || /^\S/.test(line));
  const heads = tops.flatMap((line) => headOf(line) ?? []);
  if (
    heads.filter(({ style }) => style === '%').length * 2 >=
    Math.max(1, ordered ? heads.length : tops.length)
  )
    return 'by chance';
  const counting = heads.filter((head, at) => follows(head, heads[at + 1])).length;
  const isCounted = ordered || (heads.length * 2 > tops.length && counting * 2 >= heads.length - 1);
  if (!isCounted) return 'not';
  return heads.some(isSpan) && counting > 0 ? 'by range' : 'by count';
}

/** Removes a sentence straight below a list, which Markdown would join to the last item. */
function withoutProse(list: string): string {
  const lines = list.split('\n');
  const last = lines.findLastIndex((line) => BULLET.test(line.trimStart()) || headOf(line));
  const [item = '', next = ''] = lines.slice(last);
  const isProse = /^\p{Lu}/u.test(next) && /[.!?]$/.test(list) && !isUnfinished(item);
  return isProse ? lines.slice(0, last + 1).join('\n') : list;
}

export function listOf(placed: Placed<Lines>): List {
  const { raw, list } = placed.token;
  const text = list ? withoutProse(raw.trimEnd()) : raw.trimEnd();
  const idAtEnd = ID_AT_END.exec(text.slice(-90));
  const indent = text.length - text.trimStart().length;
  const lines = text
    .slice(0, text.length - (idAtEnd?.[0].length ?? 0))
    .split('\n')
    .map((line) =>
      line.replace(
        /^( *)((?:[-*+]|\d+[.)]) )?(.*)/,
        (_, space: string, mark = '', rest: string) => space.slice(indent) + mark + wordingOf(rest),
      ),
    );
  const keyed = keyingOf(lines, list?.ordered ?? lines.filter(headOf).length > 1);
  const items: string[][] = [];
  for (const line of list && keyed === 'not' ? lines : []) {
    if (BULLET.test(line)) items.push([]);
    items.at(-1)?.push(line.replace(BULLET, '').replace(/^\[[ x]\] /, ''));
  }
  const bullets = items.length > 0 ? items.map(runOn).filter(Boolean) : undefined;
  return { placed, heading: headingOf(placed), id: idAtEnd?.[1] ?? placed.id, lines, bullets, keyed };
}

export const saysItIsRolled = ({ heading, id, keyed, placed }: List): boolean =>
  (heading.dice ?? id) !== undefined
    ? placed.token.list !== undefined || keyed !== 'not' || !placed.section.tables
    : keyed === 'by chance' || keyed === 'by range';

function read(list: List, lines: string[], source: Source): Findings {
  const { heading, bullets, id } = list;
  const asBullets =
    bullets && lines === list.lines && justTables([{ rows: bullets.map((words) => rowOf({}, words)) }]);
  const text = [`# ${heading.name ?? ''}`, heading.dice ?? '', ...lines]
    .filter((line) => line !== '# ')
    .join('\n');
  const found = asBullets || readText(text, source);
  const [first] = found.drafts;
  if (first) {
    first.name = heading.name ?? first.name ?? id;
    first.dice ??= heading.dice;
    first.note = [heading.note, first.note].filter(Boolean).join('\n');
    first.key = id;
  }
  return found;
}

type Rule = (facts: { list: List; company: Company }) => 'as written' | 'always given' | false;

const namesItsOdds: Rule = ({ list }) => saysItIsRolled(list) && 'as written';

const isTreasureWithNoPercents: Rule = ({ list: { heading, bullets, lines }, company }) =>
  isTreasureType(heading.name ?? '', bullets ?? lines, company.treasureTitles) && 'always given';

const usesDiceRoller: Rule = ({ list }) =>
  list.lines.some((line) => line.includes('`dice:')) && !list.placed.lead && 'as written';

/** Accepts typed rows that are not a Markdown list. A Markdown list is as likely to be steps or notes. */
const isTypedRows: Rule = ({ list: { placed, lines }, company }) =>
  !company.hasTables && !placed.token.list && lines.some(headOf) && 'as written';

const isAllThereIs: Rule = ({ company }) => company.isUnmarked && 'as written';

/** Accepts a numbered list with as many items as a common die has faces, which a list of steps seldom has. */
const isAsLongAsADie: Rule = ({ list: { keyed, lines, placed }, company }) =>
  !company.hasTables &&
  keyed === 'by count' &&
  !placed.lead &&
  [4, 6, 8, 10, 12, 20, 100].includes(lines.filter(headOf).length) &&
  'as written';

export function readList(list: List, company: Company, source: Source): Findings {
  const how = firstAnswer(
    [namesItsOdds, isTreasureWithNoPercents, usesDiceRoller, isTypedRows, isAllThereIs, isAsLongAsADie],
    {
      list,
      company,
    },
  );
  if (how === 'always given')
    return read(
      list,
      (list.bullets ?? list.lines).map((words) => `100% ${words}`),
      source,
    );
  if (how) return read(list, list.lines, source);
  return passOver(list.heading.name ?? '', 'is a list with no die', () => read(list, list.lines, source));
}
