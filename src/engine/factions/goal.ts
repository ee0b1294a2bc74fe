import * as z from 'zod/mini';

/** Something in the campaign that a goal can touch. `id` is the id of its page. */
export const goalSubjectSchema = z.object({
  kind: z.enum(['shop', 'person', 'lair', 'dungeon', 'village', 'ward']),
  id: z.string(),
  name: z.string(),
});
export type GoalSubject = z.infer<typeof goalSubjectSchema>;

/**
 * What a goal does to its subject. A shop can be `shut` or `destroyed`, and a person `gone` or `dead`. Prices go up or
 * down in a shop, a ward or a village. Any place can be `taken` by the faction. With `none`, there is only news.
 */
export const CHANGE_KINDS = [
  'shut',
  'destroyed',
  'gone',
  'dead',
  'pricesUp',
  'pricesDown',
  'taken',
  'none',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** A goal needs this many marks. One that the referee types needs the usual number until they say otherwise. */
export const GOAL_MARKS = { least: 2, usual: 3, most: 5 };

/** A goal that the referee wrote may have only `wants` and `needs`. */
export const goalSchema = z.object({
  /** These words follow the faction's name and "wants", as in "to buy up the ferries of Ward 2". */
  wants: z.string(),
  /** It is reached at this many marks, from 2 to 5. */
  needs: z.int(),
  subject: z.optional(goalSubjectSchema),
  /** These sentences are what people notice as it gains marks, from the first hint to the last. */
  signs: z.optional(z.array(z.string())),
  /** This sentence is what people notice in a week when it goes badly. */
  setback: z.optional(z.string()),
  /** This sentence is the news when it is reached. */
  outcome: z.optional(z.string()),
  change: z.optional(z.enum(CHANGE_KINDS)),
  /** Prices go up or down by this many per cent. Without it, they move by the usual amount. */
  percent: z.optional(z.int()),
  /** The rival loses this resource when it is reached, or none if this is empty. Without it, the rule decides. */
  rivalLoses: z.optional(z.string()),
  /** The faction gains this resource when it is reached. */
  gains: z.optional(z.string()),
});
export type Goal = z.infer<typeof goalSchema>;
