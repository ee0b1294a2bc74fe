import * as z from 'zod/mini';
import { grouped } from '../../engine/common';
import { SAVES } from '../../engine/packs';
import { sum } from '../../engine/treasure';
import {
  campaignEntitySchema,
  capital,
  entitiesOfKind,
  optionalFlag,
  optionalText,
  type CampaignEntity,
  type Session,
  type View,
  type World,
} from '../core';
import {
  canAct,
  conditionsOf,
  isDead,
  isPresent,
  singularOf,
  withConditions,
  type Creature,
} from '../creatures';
import { plainName } from './names';

const optionalInt = z.optional(z.int());

export const memberSchema = campaignEntitySchema('member', {
  name: z.string(),
  /** A squad has a count, its dead included. Its `name` is then a plural, and its figures are each man's. */
  count: optionalInt,
  ac: optionalInt,
  hp: optionalInt,
  class: optionalText,
  level: optionalInt,
  note: optionalText,
  /** These were typed over the figures that the class and level give. */
  saves: z.optional(z.partialRecord(z.enum(SAVES), z.int())),
  nextLevelAt: optionalInt,
  /**
   * One of these is added to the experience that has been awarded in play. The first comes from a typed total, and
   * may be negative. Without it, the second makes up what the level needs.
   */
  typedExperience: optionalInt,
  startingExperience: optionalInt,
  watch: optionalInt,
  behind: optionalFlag,
  /** A player's character has no role. `wage` is in gp a month, and `gear` is a weight in coins. */
  role: z.optional(z.enum(['hireling', 'bearer'])),
  wage: z.optional(z.number()),
  gear: z.optional(z.number()),
  /** The member is a hired guide, with whom the party is never lost (S82). */
  guides: optionalFlag,
});

export type MemberRecord = CampaignEntity<'member'>;

/** One person of the party. The men of a squad are each a member, and share one record. */
export interface Member extends Creature {
  record: MemberRecord;
  /** The member is dead or at 0 hit points. Only the referee can declare a member dead. */
  isDown: boolean;
  /** A character gets one share, a hireling half, and a bearer or a dead member none (S112). */
  shares: number;
}

/** One line of the party's list, which is a single member or a whole squad. */
export interface PartyLine {
  record: MemberRecord;
  /** A squad's name counts its living, as in "4 heavy foot". */
  name: string;
  members: [Member, ...Member[]];
}

/** Says who is in the party. Every rule and screen uses this instead of counting for itself. */
export interface Roster {
  lines: PartyLine[];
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

/** Returns the members of one record. The first has the record's id as his key, so a squad can grow. */
export function membersOf(world: World, record: MemberRecord): Member[] {
  const { id, name, count, hp: full, role = 'character' } = record;
  const one = count ? capital(singularOf(name)) : name;
  return Array.from({ length: count ?? 1 }, (_, index): Member => {
    const key = index === 0 ? id : `${id} #${index + 1}`;
    const damage = world.creatures.damage.get(key) ?? 0;
    const hp = full === undefined ? undefined : Math.max(0, full - damage);
    const state = withConditions(conditionsOf(world, key));
    const [isDown, shares] = [hp === 0 || isDead(state), isDead(state) ? 0 : SHARES[role]];
    return { key, one, many: name, full, hp, damage, ...state, isMember: true, record, isDown, shares };
  });
}

/** Numbers those who share a name, as "Brann #1" and "Brann #2", so that an order can tell them apart. */
function withDistinctNames(members: Member[]): Member[] {
  const numbers = new Map<Member, number>();
  for (const alike of grouped(members, ({ one }) => plainName(one)).values())
    if (alike.length > 1) alike.forEach((member, index) => numbers.set(member, index + 1));
  return members.map((member) =>
    numbers.has(member) ? { ...member, one: `${member.one} #${numbers.get(member)}` } : member,
  );
}

function lineOf(record: MemberRecord, members: PartyLine['members']): PartyLine {
  if (!record.count) return { record, name: members[0].one, members };
  const count = members.filter((member) => !isDead(member)).length || members.length;
  return { record, name: `${count} ${count === 1 ? singularOf(record.name) : record.name}`, members };
}

export function rosterOf(view: View): Roster {
  const members = withDistinctNames(
    entitiesOfKind(view, 'member').flatMap((record) => membersOf(view.world, record)),
  );
  const present = members.filter((member) => !member.isDown && isPresent(member));
  return {
    lines: [...grouped(members, ({ record }) => record)].map(([record, own]) =>
      lineOf(record, own as PartyLine['members']),
    ),
    members,
    present,
    living: members.filter((member) => !isDead(member)),
    able: present.filter(canAct),
    shares: sum(members.map(({ shares }) => shares)),
  };
}

/** Returns the lines of the party's list that have someone who can act. */
export const ableLines = ({ lines, able }: Pick<Roster, 'lines' | 'able'>): PartyLine[] =>
  lines.filter(({ members }) => members.some((member) => able.includes(member)));

/** Returns how many shares a session's treasure is split into, or `withoutParty` if it had no party. */
export const sharesIn = (view: View, { shares }: Session, withoutParty = 1): number =>
  (shares ?? rosterOf(view).shares) || withoutParty;
