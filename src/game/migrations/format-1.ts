import * as z from 'zod/mini';
import { tableSchema } from '../../engine/packs';
import {
  asideSchema,
  displaySchema,
  faultIn,
  gameTime,
  keptAside,
  idSchema,
  rollSchema,
  type Dataset,
  type Line,
} from '../core';
import { checkedSchema } from '../marsh';
import { journeySchema, paceSettings, partySettings, periodSchema, switchSettings } from '../party';

// These are the schemas of format 1, in which display lines also carried the data that rules needed.

export interface OldLine extends Omit<Line, 'lines'> {
  also?: string[];
  identified?: string;
  find?: true;
  tally?: Record<string, number>;
  hp?: { path: string; values: number[] };
  creature?: { name: string; stats?: string; family?: string };
  offer?: string;
  situation?: string[];
  lines?: OldLine[];
}

const words = z.optional(z.string());
const flag = z.optional(z.boolean());
const tally = z.record(z.string(), z.number());

const line: z.ZodMiniType<OldLine> = z.object({
  path: z.string(),
  text: z.string(),
  label: words,
  detail: words,
  player: words,
  identified: words,
  tally: z.optional(tally),
  hp: z.optional(z.object({ path: z.string(), values: z.array(z.number()) })),
  creature: z.optional(z.object({ name: z.string() })),
  lines: z.optional(z.array(z.lazy(() => line))),
});

const world = z.object({
  time: gameTime,
  weather: z.int(),
  checked: z.optional(checkedSchema),
  rerollDay: z.optional(z.int()),
  hoursLeft: z.optional(z.int()),
  journey: z.optional(journeySchema),
});

const mark = z.object({
  found: z.optional(z.object({ session: idSchema, time: gameTime, created: z.number() })),
  seen: flag,
  identified: flag,
  left: flag,
  hp: z.optional(z.number()),
  out: flag,
  note: words,
});

const SCHEMAS = {
  campaigns: z.object({
    id: idSchema,
    name: z.string(),
    created: z.number(),
    session: idSchema,
    world,
    party: z.object({
      ...partySettings,
      members: z.array(z.object({ name: z.string(), ac: z.optional(z.int()) })),
    }),
    switches: z.object(switchSettings),
    pace: z.object(paceSettings),
    pinned: z.array(z.string()),
  }),
  sessions: z.object({ id: idSchema, campaign: idSchema, name: z.string(), created: z.number() }),
  entries: z.object({
    id: idSchema,
    campaign: idSchema,
    session: idSchema,
    created: z.number(),
    time: gameTime,
    roller: words,
    display: z.extend(displaySchema, {
      players: z.optional(
        z.object({ place: z.string(), headline: z.string(), starts: z.enum(['seen', 'unseen', 'unfound']) }),
      ),
      lines: z.array(line),
      tally,
      among: z.optional(z.object({ type: words, level: z.optional(z.int()) })),
      trail: z.optional(z.array(periodSchema)),
    }),
    marks: z.record(z.string(), mark),
    effect: z.optional(z.object({ before: world, after: world })),
    from: z.optional(z.object({ entry: idSchema, path: z.string(), what: words })),
    copyOf: z.optional(idSchema),
  }),
  rolls: rollSchema,
  buildings: z.object({
    id: idSchema,
    campaign: idSchema,
    ward: z.int(),
    time: gameTime,
    what: z.string(),
    name: words,
    note: words,
  }),
  tables: tableSchema,
  creatures: z.object({ id: idSchema, name: z.string(), stats: words, lair: words }),
  aside: asideSchema,
};

export type Old = { [Name in keyof typeof SCHEMAS]: z.infer<(typeof SCHEMAS)[Name]>[] };
export type OldEntry = Old['entries'][number];
export type OldWorld = z.infer<typeof world>;

/** Returns the valid format 1 records. Invalid ones are added, unchanged, to the `aside` store. */
export function readFormat1(data: Dataset): Old {
  const unreadable: Old['aside'] = [];
  const lists = Object.entries(SCHEMAS).map(([store, schema]) => {
    const records = data[store];
    if (!Array.isArray(records)) throw new Error(`This backup is damaged: its list of ${store} is missing.`);
    const readable = records.filter((value) => {
      const reason = faultIn(schema, value);
      if (reason) unreadable.push(keptAside(store, value, reason));
      return !reason;
    });
    return [store, readable];
  });
  const old = Object.fromEntries(lists) as Old;
  return { ...old, aside: [...old.aside, ...unreadable] };
}
