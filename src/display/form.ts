// The display form is stored with every entry. Screen, print and Markdown all draw it, so showing an old
// entry never reads a table or runs a roller.

type Counted =
  'cp' | 'sp' | 'gp' | 'gems' | 'jewellery' | 'items' | 'maps' | 'miles' | 'encounters' | 'monsters';

/** `value` is coins, gems and jewellery together, in gp. */
export type Tally = Partial<Record<Counted | 'gemsGp' | 'jewelleryGp' | 'value', number>>;

export interface Line {
  /** Keys the referee's marks. A throw belongs to the line whose `path` or `also` is nearest above it. */
  path: string;
  also?: string[];
  /** What its reroll button rolls again, where that is not `path` and `also`. */
  again?: string[];
  label?: string;
  text: string;
  detail?: string;
  /** What the players' copy says, before and after identifying it. With neither, it says nothing. */
  player?: string;
  identified?: string;
  /** There are throws at or below it. */
  dice?: true;
  set?: 'picked' | 'typed';
  rulings?: string[];
  standIn?: true;
  /** Its own words are left out on paper. */
  minor?: true;
  /** It can be marked as found, with the lines below it. */
  find?: true;
  tally?: Tally;
  hp?: { path: string; values: number[] };
  creature?: { name: string; stats?: string; family?: string };
  offer?: 'reaction' | 'reroll' | 'room' | 'door' | 'map';
  /** The labels of a reaction's modifiers. */
  situation?: string[];
  lines?: Line[];
}

export type Panel = 'treasure' | 'dungeon' | 'city' | 'marsh' | 'weather' | 'other';

export interface Display {
  panel: Panel;
  place: string;
  /** The sentence that the referee will say. */
  headline: string;
  /** The outcome, short, for the log. */
  brief?: string;
  /** How it reaches the players' copy: at once, when marked as seen, or when marked as found. */
  players?: { place: string; headline: string; starts: 'seen' | 'unseen' | 'unfound' };
  lines: Line[];
  tally: Tally;
  /** What to measure a hoard's value against. */
  among?: { type?: string; level?: number };
  /** A march's periods, for the journey's strip. */
  trail?: { time: number; weather: string; miles: number; met?: string }[];
}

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
