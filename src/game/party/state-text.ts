import { grouped } from '../../engine/common';
import { isDead } from '../creatures';
import type { Member, PartyLine } from './roster';

/** Gives a member's hit points, such as "7/11". The dead, the fallen and a squad have none to show. */
export function healthWords({ members: [{ hp, full, isDown }], record }: PartyLine): string {
  return record.count || isDown || full === undefined ? '' : `${hp}/${full}`;
}

function statesOf(member: Member, isShown: (kind: string) => boolean): string[] {
  if (isDead(member)) return ['dead'];
  const isWoundedMan = member.record.count && member.damage > 0;
  const health = member.isDown ? ['down'] : isWoundedMan ? ['wounded'] : [];
  return [...health, ...member.conditions.map(({ kind }) => kind).filter(isShown)];
}

/** Lists how a member is, such as "down" and "poisoned". A squad's states are counted, as in "2 asleep". */
export function stateWords(
  { members, record }: PartyLine,
  isShown: (kind: string) => boolean = () => true,
): string[] {
  const states = grouped(
    members.flatMap((member) => statesOf(member, isShown)),
    (state) => state,
  );
  return [...states].map(([state, { length }]) => (record.count ? `${length} ${state}` : state));
}
