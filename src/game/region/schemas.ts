import * as z from 'zod/mini';
import { hexSchema, PLACE_KINDS, regionSchema } from '../../engine/region';
import { campaignEntitySchema, optionalFlag, optionalText } from '../core';

/** The parts of a region that its record holds just as the engine has them. */
export const drawnFields = z.pick(regionSchema, {
  city: true,
  cityName: true,
  rivers: true,
  roads: true,
}).shape;

/** The marsh map. `ground` has a letter for each hex, and a word for each column. */
export const mapSchema = campaignEntitySchema('region', {
  name: z.string(),
  ground: z.string().check(z.regex(/^[a-p.]{0,99}( [a-p.]{0,99}){0,98}$/)),
  ...drawnFields,
});

/** A place of the `map`. With no `map`, it holds the referee's edits to a pin that was rolled. */
export const placeRecordSchema = campaignEntitySchema('place', {
  map: optionalText,
  hex: z.optional(hexSchema),
  kind: z.optional(z.enum(PLACE_KINDS)),
  name: optionalText,
  note: optionalText,
  isKnown: optionalFlag,
  isGone: optionalFlag,
});
