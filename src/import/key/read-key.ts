import { MOST_ROOMS } from '../../engine/dungeon';
import type { Problem } from '../../engine/library';
import type { Creature } from '../creatures/creature';
import { readCreatures } from '../creatures/read-creatures';
import { plainWords, quotesIn } from '../pages/blocks';
import { problem } from '../problems';
import { frontMatterOf, tidied, unwrapped } from '../tidy';
import { magicIn } from './magic';
import { numberedLines, type NumberedLine } from './numbered-lines';
import { roomStarts } from './room-starts';
import { treasureIn, type KeyTreasure } from './treasure';
import { withoutWrapping } from './wrapping';

export interface KeyRoom {
  number: number;
  /** This is empty if the room has none. */
  title: string;
  /** These are all its words after the number and the title, with their line breaks and Markdown. */
  text: string;
  /** These are its block quotes as plain words, to read aloud. It is empty if the room has none. */
  aloud: string;
  /** These come from its stat blocks. Each `span` is counted in `text`. */
  creatures: Creature[];
  treasure: KeyTreasure[];
  /** These are the names of the magic items that it speaks of, such as `dagger +1`. */
  magic: string[];
}

/** A problem with a stat block has the number of its `room`. */
export type KeyProblem = Problem & { room?: number };

export interface ReadKey {
  /** This is the level's own text, which comes before the first room. */
  text: string;
  rooms: KeyRoom[];
  problems: KeyProblem[];
}

export const KEY_LIMITS = { characters: 300_000, rooms: MOST_ROOMS, numberedLines: 2_000 } as const;

/** No more than this many lines that are out of order are reported. */
const MOST_STRAYS = 5;

const refusal = (kind: Problem['kind'], message: string): ReadKey => ({
  text: '',
  rooms: [],
  problems: [problem(kind, message)],
});

function tooMany(what: string, count: number, most: number): ReadKey {
  const [has, limit] = [count, most].map((figure) => figure.toLocaleString('en'));
  return refusal(
    'limit',
    `This has ${has} ${what}, and a key has at most ${limit}. Paste one level at a time.`,
  );
}

function readRoom({ number, title, rest }: NumberedLine, lines: string[], problems: KeyProblem[]): KeyRoom {
  const text = [rest, ...lines].join('\n').trim();
  const read = readCreatures(text);
  // Most rooms have no stat block, and a room keeps the words that belong to no creature, so neither is a problem.
  if (read.creatures.length > 0)
    for (const found of read.problems.filter(({ kind }) => kind !== 'unreachable'))
      problems.push({ ...found, room: number, message: `Room ${number}: ${found.message}` });
  const prose = proseOf({ title, text });
  return {
    number,
    title,
    text,
    aloud: quotesIn(text).map(plainWords).join(' '),
    // Figures that come straight after the title are those of what it names.
    creatures: read.creatures.map((one) => (one.span[0] === 0 && !one.name ? { ...one, name: title } : one)),
    treasure: treasureIn(prose),
    magic: magicIn(prose),
  };
}

/** Returns a room's words on one line. A paragraph or an item of a list ends as a sentence does. */
export const proseOf = ({ title, text }: Pick<KeyRoom, 'title' | 'text'>): string =>
  plainWords(`${title}\n\n${withoutWrapping(text)}`.replace(/\n(?=[ \t]{0,8}(?:\n|[-*+•#] ))/g, ' ;\n'));

function strayProblem({ number, at }: NumberedLine, starts: NumberedLine[]): Problem {
  const room = starts.findLast((start) => start.at < at);
  const kept = room ? `part of room ${room.number}` : 'part of the level’s own text';
  const advice = number === 1 ? ' If it starts another level, paste that level by itself.' : '';
  return problem(
    'overlap',
    `Line ${at + 1} starts with ${number}, which is out of order, so it is kept as ${kept}.${advice}`,
  );
}

/** Reads the numbered rooms of a module. A text that is refused gives no rooms, and one problem that says why. */
export function readKey(saved: string): ReadKey {
  if (saved.length > KEY_LIMITS.characters) return tooMany('characters', saved.length, KEY_LIMITS.characters);
  if (saved.includes('\0') || /^(?:%PDF-|\{\\rtf)/.test(saved))
    return refusal('unreadable', 'This is not plain text. Open it, copy its rooms, and paste them here.');
  const whole = tidied(unwrapped(saved));
  // Front matter is blanked and not cut, so that a problem gives the right line.
  const front = frontMatterOf(whole);
  const lines = (front.replace(/[^\n]/g, '') + whole.slice(front.length))
    .split('\n')
    .map((line) => line.trimEnd());
  const numbered = numberedLines(lines);
  if (numbered.length > KEY_LIMITS.numberedLines)
    return tooMany('numbered lines', numbered.length, KEY_LIMITS.numberedLines);
  const { starts, strays } = roomStarts(lines, numbered);
  if (starts.length > KEY_LIMITS.rooms) return tooMany('rooms', starts.length, KEY_LIMITS.rooms);
  if (starts.length === 0)
    return refusal(
      'unreadable',
      'No rooms were found. Each must start a line with its number, as in “1. Entrance”.',
    );
  const problems = strays.slice(0, MOST_STRAYS).map((stray) => strayProblem(stray, starts));
  const rooms = starts.map((start, index) =>
    readRoom(start, lines.slice(start.at + 1, starts[index + 1]?.at), problems),
  );
  return { text: lines.slice(0, starts[0]?.at).join('\n').trim(), rooms, problems };
}
