import type { Group } from '../../engine/creatures';
import type { Library } from '../../engine/library';
import { counted, figure, joined, lowerFirst, type Line } from '../core';
import { pluralOf, singularOf } from './nouns';
import { hitDiceOf } from './stat-line';

/** M13: a code that the source does not explain is shown as it is. */
export const bookOf = (library: Library, { creature: { book } }: Group): string | undefined =>
  book && (library.rules('meeting').books[book] ?? book);

/** What one, or several, of a group are called in a sentence. */
export const nounOf = (group: Group, count: 1 | 2, words: (group: Group) => string = heads): string =>
  words({ ...group, count }).replace(/^\d /, '');

const SHAPE_CHANGERS = /\bwere[a-z]|lycanthrope|doppelg|jackalwere|rakshasa/i;

/** What the players took a group for. */
export function seeming(group: Group, guise?: string): string {
  if (guise) return `${figure(group.count)} ${guise}`;
  return group.creature.guise || SHAPE_CHANGERS.test(group.name)
    ? counted(group.count, 'stranger')
    : heads(group);
}

export const spellWords = ({ spells }: { spells?: string[] }): string | undefined =>
  spells && `knows ${spells.join(', ')}`;

/** What there is to say beside its stat line, which has its hit dice if it has one. */
export const aboutGroup = (library: Library, group: Group, kind?: string | false): string | undefined =>
  joined(
    [!group.stats && hitDiceOf(group), kind, bookOf(library, group), group.creature.note, spellWords(group)],
    ' · ',
  ) || undefined;

export const statRulings = ({ stats, hd }: Group): string[] =>
  stats ? [hd === undefined ? 'S42' : stats.estimated ? 'S41' : 'S40'] : [];

/** A group on one line, as a key lists it. */
export const monsterLine = (library: Library, group: Group, path: string): Line => ({
  path,
  text: heads(group),
  detail: aboutGroup(library, group),
  rulings: statRulings(group),
});

/** "3 giant frogs", "23 Saan". */
export function heads({ name, count, kind, hd, creature }: Group): string {
  const { plural } = creature;
  // A name that differs from its plural is known to be singular already.
  const word = count !== 1 ? (plural ?? pluralOf(name)) : plural && plural !== name ? name : singularOf(name);
  const proper = (kind === 'people' && hd === undefined) || /\p{Lu}/u.test(name.slice(1));
  return `${figure(count)} ${proper ? word : lowerFirst(word)}`;
}
