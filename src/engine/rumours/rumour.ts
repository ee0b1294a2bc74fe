import { capitalised } from '../common';
import type { Dice } from '../dice';
import { fill } from '../dungeon';
import { canGive, Reader, rollText, standInsOf, type Library } from '../library';
import type { Row, Table } from '../packs';
import { fits, groundsOf, noteOf, readClaim, type Details } from './claims';

export const SUBJECT_KINDS = ['lair', 'room', 'hoard', 'person', 'place'] as const;

export interface Subject {
  kind: (typeof SUBJECT_KINDS)[number];
  /** A noun phrase: "14 lizard men". */
  what: string;
  /** A phrase of place, such as "two days north-east of the city" or "in the Lampless Choir". */
  where: string;
  /** The subjects of an earlier release's rolls have none. */
  details?: Details;
}

export interface Rumour {
  /** Its index among the subjects. */
  subject: number;
  isTrue: boolean;
  text: string;
  /** What is really the case if the rumour is false. Only the referee sees it. */
  truth?: string;
  /** What the referee should know or do at the subject if the rumour is true. */
  ifTrue?: string;
  /** The names of the subject's details that the claim rests on. */
  grounds?: string[];
  /** The referee picked a claim that the subject does not bear out. */
  isUnfitting?: true;
}

type RowTest = (row: Row) => boolean;

function drawFrom(library: Library, dice: Dice, name: string, table: Table, isFitting: RowTest): string {
  const { row } = dice.draw(name, table, canGive(table, isFitting) ? { among: isFitting } : {});
  return new Reader(library).row(dice.at(name).at(row.id), table, row);
}

/** Draws a row that fits the subject, and returns its words (S236). A row that the referee picks need not fit. */
function rollClaim(library: Library, dice: Dice, { kind, details }: Subject, isTrue: boolean): string {
  const isFitting = ({ text }: Row): boolean => fits(readClaim(text), details ?? {}, isTrue);
  const tales = library.table(`rumour-${kind}`);
  if (!tales.dice) return rollText(library, dice, 'text', tales.id);
  if (!details) return drawFrom(library, dice, 'text', tales, isFitting);
  // A referee who has replaced a kind's tales hears only their own.
  const sights = standInsOf(library, tales.id).length > 0 && library.tables.get(`rumour-${kind}-seen`);
  const chance = library.rules('people').seenRumour;
  // If only one row fitted, it would be told too often.
  const isSeen =
    sights &&
    chance &&
    sights.rows.filter(isFitting).length > 1 &&
    dice.at('text').check('seen', 'Tells of what is there', chance);
  const table = isSeen ? sights : tales;
  const at = dice.at('text').at(table.id);
  // A kept throw keeps its row, so one that a new subject or truth does not bear gives way to a throw of the other name.
  const [name, other] = at.standing('other-words', table)
    ? ['other-words', 'words']
    : ['words', 'other-words'];
  const row = at.standing(name, table);
  const isRevised = ['subject', 'false'].some((part) => dice.had?.(part) && !dice.keeps?.(part));
  return drawFrom(library, at, row && isRevised && !isFitting(row) ? other : name, table, isFitting);
}

/** Rolls a rumour about one of the subjects, and whether it is true (S102). */
export function rollRumour(library: Library, dice: Dice, { subjects }: { subjects: Subject[] }): Rumour {
  const options = subjects.map(({ what, where }) => `${what}, ${where}`);
  const subject = options.length > 1 ? dice.choose('subject', 'Subject', options) : 0;
  const about = subjects[subject];
  if (!about) throw new RangeError('A rumour needs something to point at.');
  const { what, where, details = {} } = about;
  const tell = (line: string): string =>
    capitalised(
      fill(
        line
          .trim()
          .replace(/<[a-z]+(?=>)/g, '$&|…')
          .replace(/\bWH(AT|ERE)\b/g, (blank) => `<${blank.toLowerCase()}>`),
        { ...details, what, where },
      ),
    );
  const isTrue = !dice.check('false', 'A false rumour', library.rules('people').falseRumour);
  const claim = readClaim(rollClaim(library, dice, about, isTrue));
  const [note, grounds] = [noteOf(claim, isTrue), groundsOf(claim, isTrue)];
  const rumour = {
    subject,
    isTrue,
    text: tell(claim.told),
    ...(about.details && { grounds }),
    ...(about.details && !fits(claim, details, isTrue) && { isUnfitting: true as const }),
  };
  if (!isTrue) return { ...rumour, truth: tell(note ?? rollText(library, dice, 'truth', 'rumour-truth')) };
  return note && about.details ? { ...rumour, ifTrue: tell(note) } : rumour;
}

/** Chooses one of the referee's own rumours, at even odds, and returns its index (S201). */
export function chooseRumour(
  _library: Library,
  dice: Dice,
  { rumours }: { rumours: { text: string }[] },
): { rumour: number } {
  if (rumours.length === 0) throw new RangeError('There is no rumour to choose.');
  const options = rumours.map(({ text }) => text);
  return { rumour: options.length > 1 ? dice.choose('rumour', 'Rumour', options) : 0 };
}
