import * as z from 'zod/mini';
import { fact, ONLY_ADDS, optionalText, type EntryId } from '../core';

const newsSchema = z.object({
  /** These plain words are what people say, so they give away nothing that only the referee knows. */
  text: z.string(),
  /** This is the id of the page of the faction that it is about. */
  faction: optionalText,
  /** This is its part in the story of the faction's goal. General news has none. */
  stage: z.optional(z.enum(['sign', 'outcome'])),
});

/** Something that has happened in the world. The players know of it only once they are told or shown it. */
export type News = z.infer<typeof newsSchema> & { entry: EntryId; time: number; created: number };

/** Records that an entry passed a piece of news on. */
export interface Retelling {
  entry: EntryId;
  time: number;
  teller?: string;
}

export interface NewsState {
  /** The news, oldest first. */
  items: News[];
  /** The retellings of each piece of news, by `newsKey`. */
  retellings: Map<string, Retelling[]>;
}

/** News whose dice are changed has other words, and is then other news. */
export const newsKey = ({ entry, text }: Pick<News, 'entry' | 'text'>): string => `${entry} ${text}`;

export const NEWS_FACTS = {
  news: fact(
    newsSchema.shape,
    ({ news }, { text, faction, stage }, { id: entry, time, created }) =>
      news.items.push({ text, faction, stage, entry, time, created }),
    ONLY_ADDS,
  ),
  /** The news that `entry` made is passed on, by a `teller` or as the talk of the town. */
  newsTold: fact(
    { entry: z.string(), text: z.string(), teller: optionalText },
    ({ news: { retellings } }, told, { id: entry, time }) => {
      const key = newsKey(told);
      retellings.set(key, [...(retellings.get(key) ?? []), { entry, time, teller: told.teller }]);
    },
    ONLY_ADDS,
  ),
};
