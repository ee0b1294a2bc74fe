import * as z from 'zod/mini';
import type { View, World } from '../core';
import { conditionsOf, isDead } from '../creatures';
import { membersOf, rosterOf } from '../party';
import type { FightOutcome } from './outcome-text';
import type { Fight } from './state';

// The end of a fight stores who was in the party, and not who fell, so that its row follows an overruled die.

export const participantSchema = z.object({
  key: z.string(),
  name: z.string(),
  full: z.optional(z.number()),
});

export type Participant = z.infer<typeof participantSchema>;

/** Lists the party's members, with any who were struck in this fight and have since been removed. */
export function participantsIn(view: View, { struck }: Fight): Participant[] {
  const removed = view.entities.flatMap((record) =>
    record.is === 'member' && record.deleted ? membersOf(view.world, record) : [],
  );
  return [...rosterOf(view).members, ...removed.filter(({ key }) => struck.has(key))].map(
    ({ key, one, full }) => ({
      key,
      name: one,
      full,
    }),
  );
}

/** Names the members who went down or died in this fight, leaving out any who began it that way. */
export function lossesIn(
  world: World,
  { struck }: Fight,
  members: Participant[],
): Pick<FightOutcome, 'down' | 'dead'> {
  const hurt = members.filter(({ key }) => struck.has(key));
  const dead = hurt.filter(({ key }) => isDead({ conditions: conditionsOf(world, key) }));
  const isDown = ({ key, full = Infinity }: Participant): boolean =>
    (world.creatures.damage.get(key) ?? 0) >= full;
  return {
    down: hurt.filter((member) => !dead.includes(member) && isDown(member)).map(({ name }) => name),
    dead: dead.map(({ name }) => name),
  };
}
