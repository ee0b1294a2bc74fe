import * as z from 'zod/mini';
import { flag } from './fields';

const phrases = z.record(z.string(), z.string());

export const glossaryRules = z.object({
  terms: z.array(
    z.object({
      /** A name in lower case also matches with a capital. Every name matches in the plural. */
      names: z.array(z.string().check(z.minLength(1))),
      gloss: z.string(),
      /** The term is one of the peoples, and these few words say what they are, as "lizard folk" does. */
      people: z.optional(z.string()),
      /** Where the meaning comes from: a source, another post on the Bhakashal blog, or our own reading. */
      origin: z.optional(z.enum(['source', 'blog', 'ours'])),
      /** Most referees know the term, so it is not underlined. */
      isCommon: flag,
    }),
  ),
  /** By a table's id, the words that stand for a roll on it where a row is shown unrolled. */
  phrases,
  /** Words that shipped rows had in an earlier release, with the words that now say the same thing. */
  reworded: phrases,
  /** By a table's id, the words that stand for each blank in its rows, such as a rumour's WHAT. */
  blanks: z.record(z.string(), phrases),
});
