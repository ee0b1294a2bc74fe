import * as z from 'zod/mini';
import { SUBJECT_KINDS } from '../../engine/rumours';

/** Names what a rolled rumour points at. */
export const targetSchema = z.object({
  kind: z.enum(SUBJECT_KINDS),
  /** This is the entry of a lair, a level or a hoard, the id of a person, or the key of a place's pin. */
  id: z.string(),
  room: z.optional(z.int()),
  /** These bands and piles were there at the telling. They still count once the party has dealt with them. */
  parts: z.optional(z.array(z.string())),
});

export type Target = z.infer<typeof targetSchema>;

/** Records what a rolled rumour claimed. */
export const claimSchema = z.object({
  target: targetSchema,
  teller: z.optional(z.string()),
  isTrue: z.boolean(),
  /** This tells the referee what to do at the subject, or what the truth is. */
  note: z.optional(z.string()),
  /** The rumour called its subject this, and rested on these details. One that had to be absent is null. */
  what: z.optional(z.string()),
  basis: z.record(z.string(), z.nullable(z.string())),
});

/** An earlier release's rumour may have lost its target, and knows a person only by name. */
export type Claim = Omit<z.infer<typeof claimSchema>, 'target'> & { target?: Target; person?: string };
