import * as z from 'zod/mini';
import { offerSchema } from '../../engine/city';
import { campaignEntitySchema, gameTime, optionalText, rolledEntitySchema } from '../core';

/** What a building has to offer, as the engine declares it. One from format 1 has none of it until it is furnished. */
export const offerFields = z.partial(offerSchema).shape;

export const buildingSchema = rolledEntitySchema('building', {
  ward: z.int(),
  what: z.string(),
  ...offerFields,
  /** The id of a building that was known already, and that this roll only furnished. */
  of: optionalText,
});

export const buildingRecordSchema = campaignEntitySchema('building', {
  ward: z.int(),
  time: gameTime,
  what: z.string(),
  name: optionalText,
  note: optionalText,
  ...offerFields,
  keeper: optionalText,
  /** The entry that found it. */
  entry: optionalText,
});
