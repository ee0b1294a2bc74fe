import type { Problem } from '../../engine/library';
import { keyOf, MOST_ACROSS, REGION_LIMITS, type Hex, type LineKind, type Region } from '../../engine/region';
import { harmless, mapLimitWords, problem } from '../problems';
import { groundFrom, guessesFor, type Guess, type Meanings } from './grounds';
import { hexesAlong, piecesOnMap } from './lines';
import { placesIn } from './places';
import { statementsIn, type Statement } from './statements';
import { lineKindOf } from './words';

export interface ReadRegion {
  /** The region is absent if the file is refused. If there is a region, every problem is only a warning. */
  region?: Region;
  problems: Problem[];
  /** Lists each word used on the hexes, commonest first. */
  guesses: Guess[];
}

export const MAP_FILE_LIMITS = { characters: 2_000_000, lines: 50_000, words: 500 } as const;

const refusal = (kind: Problem['kind'], message: string): ReadRegion => ({
  problems: [problem(kind, message)],
  guesses: [],
});

const figure = (count: number): string => count.toLocaleString('en');

const tooMany = (count: number, what: string, most: number): ReadRegion | undefined =>
  count > most ? refusal('limit', mapLimitWords(count, what, most)) : undefined;

/** Formats line numbers, as in "line 3" or "lines 3, 4, 9, 10, 11 and 12 more". */
function lineNumbers(lines: number[]): string {
  const more = lines.length > 5 ? ` and ${figure(lines.length - 5)} more` : '';
  return `line${lines.length > 1 ? 's' : ''} ${lines.slice(0, 5).join(', ')}${more}`;
}

/**
 * Returns how far to move a map that starts before 0101. It moves by an even number of columns, or the raised
 * and lowered columns would swap.
 */
function shiftFor(hexes: Statement[]): Hex {
  const short = (axis: 0 | 1): number =>
    hexes.reduce((most, { points }) => Math.max(most, 1 - (points[0] as Hex)[axis]), 0);
  return [short(0) + (short(0) % 2), short(1)];
}

/** Reads a Text Mapper file. `meanings` overrules our guess at what a word means. */
export function readRegion(text: string, meanings: Meanings = {}): ReadRegion {
  const huge =
    tooMany(text.length, 'characters', MAP_FILE_LIMITS.characters) ??
    tooMany(text.split(/\r\n?|\n/).length, 'lines', MAP_FILE_LIMITS.lines);
  if (huge) return huge;
  const { statements, unread, otherLevels } = statementsIn(text);
  const listed = statements.filter(({ points }) => points.length === 1);
  const drawn = statements.filter(({ points }) => points.length > 1);
  if (!listed.some(({ words }) => words.length > 0) || unread.length > statements.length * 4 + 20)
    return refusal(
      'unreadable',
      'This is not a Text Mapper map, which lists a hex on each line, as in “0106 forest”.',
    );

  const [east, south] = shiftFor(listed);
  for (const statement of statements)
    statement.points = statement.points.map(([x, y]) => [x + east, y + south]);
  const beyond = listed.find(({ points }) => points.flat().some((part) => part > MOST_ACROSS));
  if (beyond)
    return refusal(
      'limit',
      `The hex on line ${beyond.line} does not fit on a map of ${MOST_ACROSS} by ${MOST_ACROSS}, which is the limit.`,
    );

  const worded = new Map<number, { hex: Hex; line: number; words: Set<string> }>();
  for (const { points, line, words } of listed) {
    const hex = points[0] as Hex;
    const all = worded.get(keyOf(hex)) ?? { hex, line, words: new Set<string>() };
    for (const word of words) all.words.add(word);
    worded.set(keyOf(hex), all);
  }
  const guesses = guessesFor(
    [...worded.values()].map(({ words }) => words),
    meanings,
  );
  const ofKind = (kind: LineKind | undefined): Statement[] =>
    drawn.filter(({ words }) => lineKindOf(words) === kind);
  const [rivers, roads] = [ofKind('rivers'), ofKind('roads')];
  const lengthOf = (lines: Statement[]): number =>
    lines.reduce((all, line) => all + hexesAlong(line.points), 0);
  const tooLarge =
    tooMany(guesses.size, 'different words', MAP_FILE_LIMITS.words) ??
    tooMany(lengthOf(rivers), 'hexes of river', REGION_LIMITS.lineHexes) ??
    tooMany(lengthOf(roads), 'hexes of road', REGION_LIMITS.lineHexes);
  if (tooLarge) return tooLarge;
  const settled = placesIn(listed, guesses);
  const crowded = tooMany(settled.places.length, 'places', REGION_LIMITS.places);
  if (crowded) return crowded;

  const groundless: number[] = [];
  const hexes = [...worded.values()].map(({ hex, line, words }) => {
    const ground = groundFrom(
      hex,
      [...words].flatMap((word) => guesses.get(word) ?? []),
    );
    if (!ground) groundless.push(line);
    return ground ?? { x: hex[0], y: hex[1], terrain: 'marshland' as const };
  });
  const offMap: number[] = [];
  const linesOf = (lines: Statement[]): Hex[][] =>
    lines.flatMap(({ points, line }) => {
      const pieces = piecesOnMap(points, (hex) => worded.has(keyOf(hex)));
      if (pieces.length === 0) offMap.push(line);
      return pieces;
    });
  const region = { hexes, ...settled, rivers: linesOf(rivers), roads: linesOf(roads) };

  const numbers = (some: Statement[]): number[] => some.map(({ line }) => line);
  const remarks: [number[], string][] = [
    [unread, 'What could not be read is left out'],
    [otherLevels, 'Other levels are left out'],
    [groundless, 'A hex with no known word for its ground is marshland'],
    [numbers(ofKind(undefined)), 'What is neither a river nor a road is left out'],
    [offMap, 'A river or road that is wholly off the map is left out'],
    [
      numbers([...rivers, ...roads].filter(({ label }) => label)),
      'The names of rivers and roads are not kept',
    ],
  ];
  const messages = remarks.flatMap(([lines, remark]) =>
    lines.length > 0 ? `${remark}: ${lineNumbers(lines)}.` : [],
  );
  if (east + south > 0)
    messages.unshift(
      `Hexes are numbered from 0101 here, so each column’s number is raised by ${east} and each row’s by ${south}.`,
    );
  return { region, problems: messages.map(harmless), guesses: [...guesses.values()] };
}
