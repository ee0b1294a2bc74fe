import type { Display, Line } from './form';

// Every stored entry is checked as the page opens. A schema library copies what it checks and visits every
// absent field, which for a long campaign took longer than reading it. This looks only at what is there.

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === 'string';
const number: Test = (value) => typeof value === 'number';
const flag: Test = (value) => value === true;
const record = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const texts = listOf(text);
const tally: Test = (value) => record(value) && Object.values(value).every(number);

const shaped =
  <Shape>(needed: (keyof Shape & string)[], tests: Record<keyof NoInfer<Shape>, Test>): Test =>
  (value) => {
    if (!record(value) || !needed.every((field) => field in value)) return false;
    for (const field in value) if (tests[field as keyof Shape]?.(value[field]) === false) return false;
    return true;
  };

type Part<Whole, Field extends keyof Whole> = NonNullable<Whole[Field]>;

const lines: Test = listOf((value) => line(value));

const line = shaped<Line>(['path', 'text'], {
  path: text,
  also: texts,
  again: texts,
  label: text,
  text,
  detail: text,
  player: text,
  identified: text,
  dice: flag,
  set: text,
  rulings: texts,
  standIn: flag,
  minor: flag,
  find: flag,
  tally,
  hp: shaped<Part<Line, 'hp'>>(['path', 'values'], { path: text, values: listOf(number) }),
  creature: shaped<Part<Line, 'creature'>>(['name'], { name: text, stats: text, family: text }),
  offer: text,
  situation: texts,
  lines,
});

const period = shaped<Part<Display, 'trail'>[number]>(['time', 'weather', 'miles'], {
  time: number,
  weather: text,
  miles: number,
  met: text,
});

export const isDisplay = shaped<Display>(['panel', 'place', 'headline', 'lines', 'tally'], {
  panel: text,
  place: text,
  headline: text,
  brief: text,
  players: shaped<Part<Display, 'players'>>(['place', 'headline', 'starts'], {
    place: text,
    headline: text,
    starts: text,
  }),
  lines,
  tally,
  among: shaped<Part<Display, 'among'>>([], { type: text, level: number }),
  trail: listOf(period),
});
