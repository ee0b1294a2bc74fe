import * as z from 'zod/mini';
import { fact, ONLY_ADDS, optionalText, type EntryId } from '../core';

const newsSchema = z.object({
  /** These plain words are what people say, so they give away nothing that only the referee knows. */
  text: z.string(),
  /** This is the id of the page of the faction that it is about. */
  faction: optionalText,
});

/** Something that has happened in the world. The players know of it only once they are told or shown it. */
export type News = z.infer<typeof newsSchema> & { entry: EntryId; time: number };

export interface NewsState {
  /** The news, oldest first. */
  items: News[];
}

export const NEWS_FACTS = {
  news: fact(
    newsSchema.shape,
    ({ news }, { text, faction }, { id: entry, time }) => news.items.push({ text, faction, entry, time }),
    ONLY_ADDS,
  ),
};
