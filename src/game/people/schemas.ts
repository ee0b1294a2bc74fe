import * as z from 'zod/mini';
import { hexSchema } from '../../engine/region';
import {
  campaignEntitySchema,
  entryId,
  gameTime,
  idSchema,
  optionalFlag,
  optionalText,
  rolledEntitySchema,
} from '../core';

/** What a roll says of a person. The record of one who is remembered has the same fields. */
export const personFields = {
  name: z.string(),
  face: optionalText,
  manner: z.string(),
  want: z.string(),
  people: z.string(),
  /** This is their occupation, if `people` and `establishment` do not already give it. */
  what: optionalText,
  ward: z.optional(z.int()),
  establishment: optionalText,
  /** The House or temple that they belong to. */
  tie: optionalText,
  /** This is their reaction at the first meeting. */
  how: optionalText,
  /** If they are disguised, the players take them for this. */
  guise: optionalText,
};

export const personSchema = rolledEntitySchema('person', personFields);

/** Someone who has a page, and has been met. */
export const acquaintanceSchema = rolledEntitySchema('acquaintance', {
  person: z.string(),
  /** This is the name that a written person had that day. */
  name: optionalText,
  /** They have a band of their own, and are not one of a rolled group. */
  isInPerson: optionalFlag,
});

const firstMeetingSchema = z.object({
  entry: entryId,
  time: gameTime,
  place: z.string(),
  isOutside: optionalFlag,
  hex: z.optional(hexSchema),
  site: optionalText,
  /** These are the bands that the person spoke for. */
  company: z.optional(z.array(z.object({ id: idSchema, hitPoints: z.array(z.number()) }))),
});

export const personRecordSchema = campaignEntitySchema('person', {
  ...personFields,
  /** This is absent for a notable who is named in a ward table's heading. */
  met: z.optional(firstMeetingSchema),
  building: optionalText,
  /** This is the id of the keeper before them, whom the players may still take to be there. */
  replaces: optionalText,
  note: optionalText,
  standing: z.optional(z.number()),
});

/** How the party stands with a House or a temple. */
export const tieSchema = campaignEntitySchema('tie', {
  name: z.string(),
  note: optionalText,
  standing: z.optional(z.number()),
});
