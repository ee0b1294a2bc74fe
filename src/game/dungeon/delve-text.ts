import { grouped } from '../../engine/common';
import type { Delving, DelvingInputs } from '../../engine/dungeon';
import { capital, counted, joined, listed, type Display, type DisplayContext, type Line } from '../core';
import { heads, seeming } from '../creatures';
import { encounterDisplay, mood, reactionLine, surpriseLine } from '../encounter';
import { roomsInWords } from '../log';
import { speakerLines } from '../people';
import { shiftLines } from '../weather';
import { withOthers, withOthersSeen, type Other } from './key-text';
import { whereIn } from './level-text';
import { roomLook } from './room-look';
import type { Sight } from './state';

/** Holds the details of a dungeon move that its text needs and the roller's result does not give. */
export interface DelveReport {
  place: string;
  room?: number;
  title?: string;
  sight?: Sight;
  /** This names the surviving monsters in the room, if the party has met them before. */
  still?: string;
  others?: Other[];
  trap?: string;
  /** The door that stopped the walk, or that is being forced. */
  door?: string;
  key?: { room: number; isVisited: boolean };
  /** This describes what a listener could hear, or the secret doors that were found. */
  news?: string[];
  /** These are the rooms that the party passed through, and `level` is the one on which it stopped. */
  through: { room: number; level: number }[];
  level: number;
  isOut?: boolean;
  light?: string;
  isRestDue?: boolean;
}

const playersPlace = (room?: number): string => joined(['Dungeon', room && `room ${room}`]);

type Said = [referee: string, players?: string];

function walkWords(
  { traps, meeting, reached }: Delving,
  { steps = [] }: DelvingInputs,
  report: DelveReport,
): Said {
  const where = whereIn(report);
  const seen = report.room ? roomLook(report.sight) : where;
  const monster = meeting && steps[reached - 1]?.monster;
  if (monster)
    return [
      `${withOthers(heads(monster), report.others)} in ${where}`,
      `${withOthersSeen(seeming(monster), report.others)} in ${seen}`,
    ];
  if (traps.at(-1)?.sprang) return [`A trap springs in ${where}`, `A trap springs in ${seen}`];
  if (report.still) return [`${report.still}, still in ${where}`, capital(seen)];
  if (report.door) return [`The way is barred by ${report.door}`];
  return report.isOut ? ['The party is out'] : [capital(where), capital(seen)];
}

function wordsOf(delving: Delving, inputs: DelvingInputs, report: DelveReport): Said {
  const { succeeds } = delving;
  const { door = 'a door', news = [] } = report;
  switch (inputs.doing) {
    case 'walk':
      return walkWords(delving, inputs, report);
    case 'search':
      return [news.length ? `The search finds ${listed(news)}` : 'The search finds no secret door'];
    case 'listen':
      return succeeds && news.length
        ? [`Heard: ${news.join('; ')}`, 'Something is heard']
        : ['Nothing is heard'];
    case 'force':
      return [`${door.replace(/^an?/, 'The')} ${succeeds ? 'gives' : 'holds'}`];
    case 'rest':
      return ['A turn’s rest'];
    case 'turn':
      return ['A quiet turn'];
  }
}

const TRIES = { search: ['Search', 'S65'], listen: ['Listen', 'S64'], force: ['Force', 'S63'] } as const;

/** Lists the rooms passed through, such as "rooms 3 and 4 of level 1, then room 1". */
const roomsPassed = ({ through, level: last }: DelveReport): string =>
  [...grouped(through, ({ level }) => level)]
    .map(([level, rooms]) =>
      joined([roomsInWords(rooms.map(({ room }) => room)), level !== last && `of level ${level}`], ' '),
    )
    .join(', then ');

function linesOf(delving: Delving, { doing }: DelvingInputs, report: DelveReport, said: string): Line[] {
  const { turns, traps, encounter, meeting, wentDark, shifts } = delving;
  const [check, ...otherPaths] = turns.map((path) => `${path}/check`);
  const [label, ruling] = doing in TRIES ? TRIES[doing as keyof typeof TRIES] : [];
  const way = report.through.length > 0 && `by ${roomsPassed(report)}`;
  const lines: (Line | '' | false | undefined)[] = [
    ...speakerLines(meeting?.speaker),
    meeting && reactionLine('', meeting.reaction),
    meeting && surpriseLine('', meeting.surprised),
    ...traps.map(({ path, sprang }): Line => ({
      path,
      label: 'Trap',
      rulings: ['S66'],
      ...(sprang ? { text: report.trap ?? 'It springs' } : { text: 'It does not spring', minor: true }),
    })),
    report.key && {
      path: '_key',
      label: 'Key',
      text: `Its key is from room ${report.key.room}, where the party has ${report.key.isVisited ? 'been' : 'not been'}.`,
      ofStory: true,
      fleeting: true,
    },
    // A wandering monster takes over the headline, so this line must then show the attempt's result.
    label && { path: 'try', label, text: said, rulings: [ruling ?? ''], ...(!encounter && { minor: true }) },
    way && {
      path: '_way',
      label: 'Way',
      text: joined([capital(way), turns.length && counted(turns.length, 'turn')]),
      rulings: ['S60'],
    },
    wentDark && {
      path: '_light',
      label: 'Light',
      text: `The ${report.light} goes out`,
      player: `The ${report.light} goes out`,
      rulings: ['S61'],
    },
    report.isRestDue && {
      path: '_rest',
      label: 'Rest',
      text: 'A turn’s rest is due',
      rulings: ['S62'],
      fleeting: true,
    },
    check && {
      path: check,
      otherPaths,
      label: 'Check',
      text: `${counted(turns.length, 'turn')}: ${encounter ? 'a' : 'no'} wandering monster`,
      rulings: ['S21'],
      minor: true,
    },
    ...shiftLines(shifts),
  ];
  return lines.filter((line) => !!line);
}

export function delveDisplay(
  delving: Delving,
  inputs: DelvingInputs,
  report: DelveReport,
  { library }: DisplayContext,
): Display {
  const { encounter, meeting, reached } = delving;
  const { place, room } = report;
  const [headline, seen = headline] = wordsOf(delving, inputs, report);
  const lines = linesOf(delving, inputs, report, headline);
  if (encounter) return encounterDisplay(library, encounter, 'dungeon', place, lines);
  const monster = meeting && inputs.steps?.[reached - 1]?.monster;
  const isTold = inputs.doing !== 'turn';
  return {
    panel: 'dungeon',
    place,
    headline,
    brief: monster && `${withOthers(heads(monster), report.others)}, ${mood(meeting.reaction)}`,
    players: isTold ? { place: playersPlace(room), headline: seen, starts: 'seen' } : undefined,
    lines,
  };
}
