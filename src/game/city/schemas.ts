import * as z from 'zod/mini';
import { offerSchema } from '../../engine/city';
import { campaignEntitySchema, gameTime, optionalText, rolledEntitySchema } from '../core';

/** Holds what a building offers. All are optional, as a format 1 building has none until they are rolled. */
export const offerFields = z.partial(offerSchema).shape;

/** A building stands in a ward, or else in a village. That has the id of its pin, and its name on that day. */
export const siteFields = {
  ward: z.optional(z.int()),
  village: z.optional(z.object({ pin: z.string(), name: z.string(), people: z.string() })),
};

export type BuildingSite = z.infer<z.ZodMiniObject<typeof siteFields>>;

export const buildingSchema = rolledEntitySchema('building', {
  ...siteFields,
  what: z.string(),
  ...offerFields,
  /** This is the id of an existing building, if this roll only added its details. */
  of: optionalText,
  /** This is the id of the keeper who was dead or gone, if this roll gave the building another. */
  replaces: optionalText,
});

/** Holds the text of a ward's page. */
export const wardRecordSchema = campaignEntitySchema('ward', { note: optionalText });

export const buildingRecordSchema = campaignEntitySchema('building', {
  ...siteFields,
  time: gameTime,
  what: z.string(),
  name: optionalText,
  note: optionalText,
  ...offerFields,
  keeper: optionalText,
  /** This is the id of the entry in which the building was found. */
  entry: optionalText,
});
