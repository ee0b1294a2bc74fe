import * as z from 'zod/mini';

// The display form is stored with every entry. Screen, print and Markdown all draw it, so showing an old
// entry never reads a table or runs a roller.

const amount = z.optional(z.number());
const words = z.optional(z.string());
const flag = z.optional(z.literal(true));
const strings = z.optional(z.array(z.string()));

const tallySchema = z.object({
  cp: amount,
  sp: amount,
  gp: amount,
  gems: amount,
  gemsGp: amount,
  jewellery: amount,
  jewelleryGp: amount,
  /** All of the above, in gp. */
  value: amount,
  items: amount,
  maps: amount,
  miles: amount,
  encounters: amount,
  monsters: amount,
});

const lineSchema = z.object({
  /** Keys the referee's marks. A throw belongs to the line whose `path` or `also` is nearest above it. */
  path: z.string(),
  also: strings,
  /** What its reroll button rolls again, where that is not `path` and `also`. */
  again: strings,
  label: words,
  text: z.string(),
  detail: words,
  /** What the players' copy says, before and after identifying it. With neither, it says nothing. */
  player: words,
  identified: words,
  /** There are throws at or below it. */
  dice: flag,
  set: z.optional(z.enum(['picked', 'typed'])),
  rulings: strings,
  standIn: flag,
  /** Its own words are left out on paper. */
  minor: flag,
  /** It can be marked as found, with the lines below it. */
  find: flag,
  tally: z.optional(tallySchema),
  hp: z.optional(z.object({ path: z.string(), values: z.array(z.number()) })),
  creature: z.optional(z.object({ name: z.string(), stats: words, family: words })),
  offer: z.optional(z.enum(['reaction', 'reroll', 'room', 'door', 'map'])),
  /** The labels of a reaction's modifiers. */
  situation: strings,
  get lines() {
    return z.optional(z.array(lineSchema));
  },
});

export const PANELS = ['treasure', 'dungeon', 'city', 'marsh', 'weather', 'other'] as const;

export const displaySchema = z.object({
  panel: z.enum(PANELS),
  place: z.string(),
  /** The sentence that the referee will say. */
  headline: z.string(),
  /** The outcome, short, for the log. */
  brief: words,
  /** How it reaches the players' copy: at once, when marked as seen, or when marked as found. */
  players: z.optional(
    z.object({ place: z.string(), headline: z.string(), starts: z.enum(['seen', 'unseen', 'unfound']) }),
  ),
  lines: z.array(lineSchema),
  tally: tallySchema,
  /** What to measure a hoard's value against. */
  among: z.optional(z.object({ type: words, level: amount })),
  /** A march's periods, for the journey's strip. */
  trail: z.optional(
    z.array(z.object({ time: z.number(), weather: z.string(), miles: z.number(), met: words })),
  ),
});

export type Tally = z.infer<typeof tallySchema>;
export type Line = z.infer<typeof lineSchema>;
export type Display = z.infer<typeof displaySchema>;
export type Panel = Display['panel'];

/** A display form before its tally and its marks are worked out. `time` is its stamp, if not the clock's. */
export type Draft = Omit<Display, 'tally'> & { time?: number };

/** Every line at any depth, each before those below it. */
export function allLines(lines: Line[] = [], into: Line[] = []): Line[] {
  for (const line of lines) {
    into.push(line);
    allLines(line.lines, into);
  }
  return into;
}

export function addTallies(tallies: (Tally | undefined)[]): Tally {
  const all: Tally = {};
  for (const tally of tallies) {
    for (const key in tally) {
      const name = key as keyof Tally;
      all[name] = (all[name] ?? 0) + (tally[name] ?? 0);
    }
  }
  return all;
}

export const tallyOf = (lines: Line[]): Tally => addTallies(allLines(lines).map((line) => line.tally));
