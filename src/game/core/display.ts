import * as z from 'zod/mini';

// The display form is words, and is stored with every entry. Screen, print and Markdown all draw it, so
// showing an old entry never reads a table or runs a roller. No rule reads it.

export interface Line {
  /** A throw belongs to the line whose `path`, or one of whose `otherPaths`, is nearest above it. */
  path: string;
  otherPaths?: string[];
  /** What its reroll button rolls again, where that is not all of those paths. */
  again?: string[];
  label?: string;
  text: string;
  detail?: string;
  /** What the players' copy says. Without it, the line is secret. */
  player?: string;
  /** There are throws at or below it. */
  dice?: true;
  set?: 'picked' | 'typed';
  rulings?: string[];
  standIn?: true;
  /** Its own words are left out on paper. */
  minor?: true;
  /** It is of use only at the table, so a log in brief leaves it out. */
  fleeting?: true;
  /** It lists what is not there, so a search passes over it. */
  absent?: true;
  lines?: Line[];
  /** What has become of it, and the referee's note. Both are told from the world, and never stored. */
  fate?: string;
  note?: string;
}

const words = z.optional(z.string());
const paths = z.optional(z.array(z.string()));
const flag = z.optional(z.literal(true));

export const lineSchema: z.ZodMiniType<Line> = z.object({
  path: z.string(),
  otherPaths: paths,
  again: paths,
  label: words,
  text: z.string(),
  detail: words,
  player: words,
  dice: flag,
  set: z.optional(z.enum(['picked', 'typed'])),
  rulings: paths,
  standIn: flag,
  minor: flag,
  fleeting: flag,
  absent: flag,
  lines: z.optional(z.array(z.lazy(() => lineSchema))),
});

export const displaySchema = z.object({
  panel: z.enum(['treasure', 'dungeon', 'city', 'marsh', 'weather', 'other']),
  place: z.string(),
  /** The sentence that the referee will say. */
  headline: z.string(),
  /** The outcome, short, for the log. */
  brief: words,
  /** Its words in the players' copy, and whether it is there before the referee says so. */
  players: z.optional(
    z.object({ place: z.string(), headline: z.string(), starts: z.enum(['seen', 'unseen']) }),
  ),
  lines: z.array(lineSchema),
});

export type Display = z.infer<typeof displaySchema>;
export type Panel = Display['panel'];

/** Every line at any depth, each before those below it. */
export function allLines(lines: Line[] = [], into: Line[] = []): Line[] {
  for (const line of lines) {
    into.push(line);
    allLines(line.lines, into);
  }
  return into;
}

/** An entry in a few words, as Undo and screen readers name it. */
export const nameOf = ({ place, headline, brief }: Display): string => `${place}: ${brief ?? headline}`;

/** The words of an entry that the log does not show. Undo names it by them. */
export const plainDisplay = (place: string, headline: string): Display => ({
  panel: 'other',
  place,
  headline,
  lines: [],
});
