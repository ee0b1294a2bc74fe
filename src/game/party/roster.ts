import * as z from 'zod/mini';
import { sum } from '../../engine/treasure';
import {
  campaignEntitySchema,
  entitiesOfKind,
  optionalFlag,
  type CampaignEntity,
  type Session,
  type View,
  type World,
} from '../core';
import { canAct, conditionsOf, isDead, isPresent, withConditions, type Creature } from '../creatures';

export const memberSchema = campaignEntitySchema('member', {
  name: z.string(),
  ac: z.optional(z.int()),
  hp: z.optional(z.int()),
  behind: optionalFlag,
  /** A player's character has no role. `wage` is in gp a month, and `gear` is a weight in coins. */
  role: z.optional(z.enum(['hireling', 'bearer'])),
  wage: z.optional(z.number()),
  gear: z.optional(z.number()),
  /** The member is a hired guide, with whom the party is never lost (S82). */
  guides: optionalFlag,
});

export interface Member extends Creature {
  record: CampaignEntity<'member'>;
  /** The member is dead or at 0 hit points. Only the referee can declare a member dead. */
  isDown: boolean;
  /** A character gets one share, a hireling half, and a bearer or a dead member none (S112). */
  shares: number;
}

/** Says who is in the party. Every rule and screen uses this instead of counting for itself. */
export interface Roster {
  /** Lists every member, oldest first, including the dead until they are removed. */
  members: Member[];
  /** These members eat, carry loads, draw wages and take shares. */
  living: Member[];
  /** Those who are up and with the party, awake or not, and so can be attacked. */
  present: Member[];
  /** Those of them who can act, and so can arm themselves or run. */
  able: Member[];
  shares: number;
}

const SHARES = { character: 1, hireling: 0.5, bearer: 0 };

export function memberOf(world: World, record: CampaignEntity<'member'>): Member {
  const { id: key, name, hp: full, role = 'character' } = record;
  const damage = world.creatures.damage.get(key) ?? 0;
  const hp = full === undefined ? undefined : Math.max(0, full - damage);
  const state = withConditions(conditionsOf(world, key));
  const [isDown, shares] = [hp === 0 || isDead(state), isDead(state) ? 0 : SHARES[role]];
  return { key, one: name, many: name, full, hp, damage, ...state, isMember: true, record, isDown, shares };
}

export function rosterOf(view: View): Roster {
  const members = entitiesOfKind(view, 'member').map((record) => memberOf(view.world, record));
  const present = members.filter((member) => !member.isDown && isPresent(member));
  return {
    members,
    present,
    living: members.filter((member) => !isDead(member)),
    able: present.filter(canAct),
    shares: sum(members.map(({ shares }) => shares)),
  };
}

/** Returns how many shares a session's treasure is split into, or `withoutParty` if it had no party. */
export const sharesIn = (view: View, { shares }: Session, withoutParty = 1): number =>
  (shares ?? rosterOf(view).shares) || withoutParty;
