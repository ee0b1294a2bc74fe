import { findWritten, nameFor, passesForPerson, type Group } from '../../engine/creatures';
import { createDice } from '../../engine/dice';
import { standInsOf, type Library } from '../../engine/library';
import { fieldOf, oncePer, type Page } from '../binder';
import { counted, figure, joined, type Line } from '../core';
import { powersOfGroup } from './powers';
import { hitDiceOf } from './stat-line';

/** Returns the name of a creature's source book. An unexplained book code is shown as it is (M13). */
const bookOf = (library: Library, { creature: { book } }: Group): string | undefined =>
  book && (library.rules('meeting').books[book] ?? book);

/** Returns a group's singular or plural noun, without the count. */
export const nounOf = (group: Group, count: 1 | 2, words: (group: Group) => string = heads): string =>
  words({ ...group, count }).replace(/^\d /, '');

/** Naming a creature throws no dice. */
const UNTHROWN = createDice('');

export interface Nouns {
  one: string;
  many: string;
}

/** Returns what one and several of a page's creature are called, without reading its text. */
export const nounsOfPage = oncePer((page: Page): Nouns => {
  const found = findWritten(UNTHROWN, { name: page.name, plural: fieldOf(page, 'plural') });
  return { one: nameFor(found, 1), many: nameFor(found, 2) };
});

/** Describes a group as the players see it, which hides disguises, shape-changers and a person's name. */
export function seeming(group: Group, guise?: string): string {
  if (guise) return `${figure(group.count)} ${guise}`;
  return group.isNamed || passesForPerson(group) ? counted(group.count, 'stranger') : heads(group);
}

/** Lists the rulings that mark a group's look as a stand-in, or as invented. */
export const lookRulings = (library: Library, { lookTable }: Pick<Group, 'lookTable'>): string[] =>
  lookTable ? standInsOf(library, lookTable) : [];

export const spellWords = ({ spells }: { spells?: string[] }): string | undefined =>
  spells && `knows ${spells.join(', ')}`;

/** Returns the details shown beside a group's stat line, with its hit dice if it has no stat line. */
export const aboutGroup = (library: Library, group: Group, kind?: string | false): string | undefined =>
  joined(
    [!group.stats && hitDiceOf(group), kind, bookOf(library, group), group.creature.note, spellWords(group)],
    ' · ',
  ) || undefined;

/** Lists the rulings behind a group's stat line, with those behind its powers' rules and a monster's spells. */
export function statRulings(library: Library, group: Group): string[] {
  const { stats, hd, spells } = group;
  if (!stats) return [];
  return [
    stats.isWritten || group.page ? 'S195' : hd === undefined ? 'S42' : stats.estimated ? 'S41' : 'S40',
    ...powersOfGroup(library, group).flatMap(({ rulings }) => rulings),
    ...(spells && stats.powers ? standInsOf(library, 'monster-spells') : []),
  ];
}

/** Describes a group on one line, as a dungeon key lists it. */
export const monsterLine = (library: Library, group: Group, path: string): Line => ({
  path,
  text: heads(group),
  detail: aboutGroup(library, group),
  rulings: statRulings(library, group),
});

/** Returns a group's count and name, such as "3 giant frogs" or "23 Saan". A named person has no count. */
export function heads(group: Group): string {
  return group.isNamed ? group.name : `${figure(group.count)} ${nameFor(group, group.count)}`;
}
