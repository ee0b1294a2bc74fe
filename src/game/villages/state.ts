import * as z from 'zod/mini';
import { fact, ONLY_ADDS, optionalText, rolledEntitySchema, type EntryId } from '../core';

export interface VillagesState {
  /** The entry that rolled each village, by the id of its pin. */
  entries: Map<string, EntryId>;
}

/** Holds what the directory and the players' window say of a village, at any age. */
export const villageSchema = rolledEntitySchema('village', {
  pin: z.string(),
  name: z.string(),
  people: z.string(),
  /** This says how many they are and how they live. */
  about: z.string(),
  look: optionalText,
  lookByNight: optionalText,
  trouble: optionalText,
});

export const VILLAGES_FACTS = {
  village: fact(
    { pin: z.string() },
    ({ villages: { entries } }, { pin }, { id }) => entries.has(pin) || entries.set(pin, id),
    ONLY_ADDS,
  ),
};
