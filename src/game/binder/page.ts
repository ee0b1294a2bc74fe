import * as z from 'zod/mini';
import type { Hex } from '../../engine/region';
import { holdsFigures, plainWords, quotesIn, withoutComments } from '../../import/pages/blocks';
import { datedLinesIn, mayHaveDates } from '../../import/pages/dated-lines';
import { splitPage, type Fields } from '../../import/pages/front-matter';
import {
  campaignEntitySchema,
  optionalText,
  type CampaignEntity,
  type ResultSelection,
  type Tab,
} from '../core';

export const PAGE_KINDS = ['person', 'faction', 'place', 'creature', 'item', 'rumour', 'note'] as const;
export type PageKind = (typeof PAGE_KINDS)[number];

/** A page that the referee wrote. `note` is its whole Markdown file, and its kind and place are in that. */
export const pageSchema = campaignEntitySchema('page', {
  name: z.string(),
  note: z.string(),
  /** The page is that of this dungeon, which takes its name and its hex from the page. */
  dungeon: optionalText,
});

/** Every record that can have a page keeps the page's text in `note`. */
export type PageRecord = CampaignEntity & { name?: string; note?: string };

/** Says where something is. A room has a `dungeon`, and may have the `hex` of that too. */
export interface Spot {
  hex?: Hex;
  ward?: number;
  dungeon?: string;
}

/** Describes something that was rolled or drawn and is remembered, such as a shop, which has a page too. */
export interface Remembered {
  kind: PageKind;
  name: string;
  /** This may be a blank record that is not stored until something is written on the page. */
  record: PageRecord;
  /** These few words say what it is, such as "armorer · Ward 1". */
  about: string;
  /** This is the sort of place that it is on the marsh map, such as "village" or "lair". */
  type?: string;
  spot?: Spot;
  /** This is the id of the page that it is at, such as the village of an inn. */
  within?: string;
  /** The result area shows this in place of the page, as it shows a pin's hex. */
  to?: ResultSelection;
  /** This tab has it on a map. */
  tab?: Tab;
  /** Its name comes from a table, as a ward's does. */
  isNameFixed?: boolean;
  /** Returns the record that holds its name, under a new name, if that is not `record`. */
  named?: (name: string) => CampaignEntity;
}

/** Describes a text outside the binder that may link to pages, such as a room's. */
export interface Mention {
  name: string;
  text: string;
  to: ResultSelection;
}

export interface Page {
  id: string;
  kind: PageKind;
  name: string;
  /** This is the whole Markdown file, of which `fields` and `body` are the parts. */
  text: string;
  fields: Fields;
  body: string;
  record: PageRecord;
  /** This is absent from a page that the referee made. */
  remembered?: Remembered;
}

/** Returns the first value of one of a page's fields. */
export const fieldOf = ({ fields }: Pick<Page, 'fields'>, name: string): string | undefined =>
  fields.get(name)?.[0];

/** Returns the dungeon whose page this is, if it is one's. */
export const dungeonOf = ({ record, remembered }: Page): string | undefined =>
  record.is === 'page' ? record.dungeon : remembered?.spot?.dungeon;

function kindIn(fields: Fields): PageKind {
  const written = fieldOf({ fields }, 'kind')
    ?.normalize('NFKC')
    .toLowerCase()
    .replace(/\P{L}/gu, '')
    .replace('rumor', 'rumour');
  return PAGE_KINDS.find((kind) => kind === written) ?? 'note';
}

/** Makes a function that works something out once for each version of a record or page. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** Returns the page that a record holds. It is the same object until the record changes. */
export const pageOfRecord = oncePer((record: PageRecord): Page => {
  const { id, name = '', note: text = '' } = record;
  const { fields, body } = splitPage(text);
  return { id, kind: kindIn(fields), name, text, fields, body, record };
});

/** Returns a page's text to read aloud as plain words, or undefined if it has none. A quoted stat block is left out. */
export const aloudOf = ({ body }: Pick<Page, 'body'>): string | undefined =>
  quotesIn(body)
    .filter((quote) => !holdsFigures(quote))
    .map(plainWords)
    .join(' ') || undefined;

/** Returns all of a page's text as plain words, for the referee's paper. */
export const plainTextOf = (text = ''): string => plainWords(splitPage(text).body);

const SUMMARY_LENGTH = 160;
/** A summary looks for prose in this many characters, since lists make one for each of their pages. */
const SUMMARY_SOURCE = 4000;

/** Matches a heading, a table's row, a callout or a fence of code. */
const NOT_PROSE = /^(?:#{1,6} .*|\|.*|>\s*\[!.*(?:\n>.*)*|```[^]*?(?:\n```|$(?!\n)))/gm;

const indentOf = (line: string): number => line.search(/\S/);

/**
 * Removes each event that happens once, with the lines that are indented under it. A line such as "in 3 days: the
 * flood" is soon untrue, and Coming up has its real day. One such as "every night: the bell rings" stays true.
 */
function withoutSingleEvents(prose: string): string {
  if (!mayHaveDates(prose, false)) return prose;
  const lines = prose.split(/\r\n?|\n/);
  const removed = new Set<number>();
  for (const { index, when, fault } of datedLinesIn(prose)) {
    if (when.everyDays || fault) continue;
    const indent = indentOf(lines[index] ?? '');
    removed.add(index);
    for (let next = index + 1; indentOf(lines[next] ?? '') > indent; next++) removed.add(next);
  }
  return lines.filter((_line, index) => !removed.has(index)).join('\n');
}

/** Returns the start of a page's prose as plain words, for the referee's lists. */
export function summaryOf(text = ''): string {
  const body = splitPage(text).body.slice(0, SUMMARY_SOURCE);
  const prose = withoutComments(body).replace(NOT_PROSE, '');
  const source = withoutSingleEvents(prose).trim() || prose.trim() || body;
  const words = plainWords(source.slice(0, SUMMARY_LENGTH * 4));

  return words.length > SUMMARY_LENGTH ? `${words.slice(0, SUMMARY_LENGTH).replace(/\s\S*$/, '')}…` : words;
}
