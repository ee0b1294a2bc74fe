import * as z from 'zod/mini';
import { DAY } from '../../engine/common';
import { counted, fact, gp, joined, type EntryId, type Fact, type World } from '../core';

const restLeftSchema = z.object({
  /** These days are still to be rested, healed and paid for. */
  days: z.int(),
  /** This many minutes of the first of them have been rested already. */
  begun: z.int(),
  /** The earlier parts of the same rest have paid for this many days. */
  daysPaid: z.int(),
});

/** What is left of a rest that an event has stopped (S208). */
export type RestLeft = z.infer<typeof restLeftSchema>;

export interface StoppedRest extends RestLeft {
  entry: EntryId;
  stoppedAt: number;
}

/** These are the whole days of a rest, or of one part of it, and what they cost in gold. */
const restedSchema = z.object({ days: z.int(), upkeep: z.number(), wages: z.number() });
export type Rested = z.infer<typeof restedSchema>;

export const restWords = ({ days, upkeep, wages }: Rested): { headline: string; bills: string } => ({
  headline: `${days ? counted(days, 'day') : 'Less than a day'} of rest`,
  bills: joined([upkeep && `${gp(upkeep)} upkeep`, wages && `${gp(wages)} wages`]),
});

export const REST_FACTS = {
  /** Each part of a rest that was stopped has this. The last part has nothing `left`. */
  restLeft: fact(
    { left: z.optional(restLeftSchema), rested: restedSchema },
    ({ ledger, clock }, { left }, { id }) =>
      (ledger.stoppedRest = left && { ...left, entry: id, stoppedAt: clock.time }),
    { followsClock: true },
  ),
};

/** A rest can be taken up again for a day, which leaves the party time to deal with what stopped it. */
export function forgetStoppedRest({ ledger }: World, { time }: Fact<'clock'>): void {
  const stoppedAt = ledger.stoppedRest?.stoppedAt;
  if (stoppedAt !== undefined && (time < stoppedAt || time >= stoppedAt + DAY))
    ledger.stoppedRest = undefined;
}
