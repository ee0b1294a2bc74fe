import * as z from 'zod/mini';
import { addToHistory, fact, ONLY_ADDS, optionalFlag, optionalText, type EntryId } from '../core';
import { earlierClaim } from './earlier-claims';
import { claimSchema, type Claim } from './target';

const toldSchema = z.object({
  /** The rumour was on this page, in these words. */
  page: z.string(),
  text: z.string(),
  isWholePage: optionalFlag,
  /** These were the words of the page's other rumours that resembled it. */
  lookalikes: z.optional(z.array(z.string())),
  /** These are the name and the id of whoever told it. */
  teller: optionalText,
  speaker: optionalText,
  /** These are the keys of the places on the map that it is about. */
  pins: z.array(z.string()),
});

/** Records that a written rumour was told. */
export type Told = z.infer<typeof toldSchema> & { entry: EntryId; time: number };

export interface Heard {
  text: string;
  time: number;
  created: number;
  /** Finding this pile, or meeting this band, settles it. */
  lead?: string;
  /** This is the key of the place on the map that it names. */
  pin?: string;
  /** A written rumour has none, since its page says what it claims. */
  claim?: Claim;
}

export interface RumoursState {
  /** The rumours that the party has heard, by entry. */
  heard: Map<EntryId, Heard>;
  /** The tellings of written rumours, by the id of their page. */
  told: Map<string, Told[]>;
}

export const RUMOUR_FACTS = {
  /** `pin` is the key of the place on the map that it names. */
  heard: fact(
    { text: z.string(), pin: optionalText, lead: optionalText, claim: z.optional(claimSchema) },
    (world, { text, pin, lead, claim }, entry) => {
      const { id, time, created } = entry;
      world.rumours.heard.set(id, {
        text,
        time,
        created,
        pin,
        lead,
        claim: claim ?? earlierClaim(world, { pin, lead }, entry),
      });
      if (pin) addToHistory(world.region.hearsay, pin, id);
    },
    ONLY_ADDS,
  ),
  told: fact(
    toldSchema.shape,
    ({ rumours: { told }, region }, telling, { id: entry, time }) => {
      told.set(telling.page, [...(told.get(telling.page) ?? []), { ...telling, entry, time }]);
      for (const pin of telling.pins) addToHistory(region.hearsay, pin, entry);
    },
    ONLY_ADDS,
  ),
};
