import type { Library } from '../../engine/library';
import { tradeNamed } from '../../engine/party';
import { checkedText, entitiesOfKind, nameFrom, type Move, type View, type World } from '../core';
import { isDead, pluralOf, singularOf } from '../creatures';
import { plainName } from './names';
import { membersOf, type MemberRecord } from './roster';

export const MEMBER_BOUNDS = {
  hp: { least: 1, most: 999 },
  level: { least: 0, most: 36 },
  save: { least: 2, most: 30 },
};

const MOST_IN_SQUAD = 50;

/** Returns the figures with which someone of this trade is hired (S121). */
export function hirelingFigures(library: Library, tradeName: string): Partial<MemberRecord> {
  const { hireling } = library.rules('characters');
  const { ac = hireling.ac, gpAMonth, isBearer, guides } = tradeNamed(library, tradeName) ?? {};
  return {
    role: isBearer ? 'bearer' : 'hireling',
    ac,
    hp: hireling.hp,
    wage: gpAMonth,
    behind: isBearer,
    guides,
  };
}

/** Fills in a hireling's figures wherever the record has none. */
const asHired = (library: Library, record: MemberRecord, tradeName: string): MemberRecord => ({
  ...hirelingFigures(library, tradeName),
  ...(Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as MemberRecord),
});

/** Returns the size at which a squad has this many living men. Its dead keep their places. */
function countWithLiving(world: World, record: MemberRecord, living: number): number {
  const size = record.count ?? 0;
  const dead = size ? membersOf(world, { ...record, count: size + MOST_IN_SQUAD }).map(isDead) : [];
  let count = 0;
  for (let found = 0; found < living || (count < size && dead[count]); count++) if (!dead[count]) found++;
  return count;
}

/** Gives a record its typed name. A name that starts with a number, such as "4 heavy foot", makes a squad. */
function withName(view: View, record: MemberRecord, typed: string): MemberRecord {
  const { world, library } = view;
  const [, number, plural] = /^(\d+) ?[x×]? +(\p{L}.*)$/u.exec(nameFrom(typed)) ?? [];
  const isTaken = (other: MemberRecord): boolean =>
    other.id !== record.id &&
    !!other.count &&
    plainName(singularOf(other.name)) === plainName(singularOf(plural ?? typed));
  // An order for a squad names it, so two squads cannot share a name.
  if ((plural ?? record.count) && entitiesOfKind(view, 'member').some(isTaken))
    throw new RangeError('There is a squad of that name. Change its number, or give this one another name.');
  if (!plural) return { ...record, name: nameFrom(typed) };
  const living = Number(number);
  if (living < 1 || living > MOST_IN_SQUAD) throw new RangeError(`A squad has 1 to ${MOST_IN_SQUAD} men.`);
  const hired = record.count ? record : asHired(library, record, plural);
  return {
    ...hired,
    name: living === 1 ? pluralOf(plural) : plural,
    count: countWithLiving(world, record, living),
  };
}

/** Adds a member, or a squad. With no name, it is "Member 3" or the like. A trade's name makes a hireling. */
export const addMember =
  (typed = ''): Move =>
  (context) => {
    const others = entitiesOfKind(context, 'member');
    const created = Math.max(context.input.now, (others.at(-1)?.created ?? 0) + 1);
    let number = others.length + 1;
    while (others.some(({ name }) => name === `Member ${number}`)) number++;
    const name = typed.trim() || `Member ${number}`;
    const [id, campaign] = [context.newId(), context.campaign.id];
    const blank: MemberRecord = { is: 'member', id, campaign, created, name, stamps: {} };
    const isTrade = tradeNamed(context.library, name)?.name === name.toLowerCase();
    context.put('things', withName(context, isTrade ? asHired(context.library, blank, name) : blank, name));
    context.setUndoLabel(`adding ${name}`);
  };

export const editMember =
  (id: string, { name, ...change }: Partial<MemberRecord>): Move =>
  (context) => {
    const member = context.get('things', id);
    if (member?.is !== 'member') return;
    checkedText('note', change.note ?? '');
    checkedText('name', change.class ?? '');
    const edited = { ...member, ...change };
    const changed = change.role && !member.role ? asHired(context.library, edited, member.name) : edited;
    context.put('things', name === undefined ? changed : withName(context, changed, name));
    context.setUndoLabel(`${change.deleted ? 'removing' : 'the change to'} ${member.name}`);
  };
