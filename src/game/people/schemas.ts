import * as z from 'zod/mini';

const words = z.optional(z.string());

/** What a roll says of a person. The record of one who is remembered has the same. */
export const personFields = {
  name: z.string(),
  manner: z.string(),
  want: z.string(),
  people: z.string(),
  /** What they are, where their people and their establishment do not say. */
  what: words,
  ward: z.optional(z.int()),
  establishment: words,
  /** A House or a temple. */
  tie: words,
  /** How the first meeting went. */
  how: words,
  /** What the players take them for, where that is not their people. */
  guise: words,
};

const wares = z.array(z.object({ name: z.string(), gp: z.number() }));

/** Absent from a building of format 1 until it is given them. */
export const premisesFields = {
  sign: words,
  wares: z.optional(wares),
  tavern: z.optional(
    z.object({
      beds: wares,
      hirelings: z.array(
        z.object({ name: z.string(), people: z.string(), role: z.string(), gpAMonth: z.number() }),
      ),
      talk: z.string(),
    }),
  ),
};
