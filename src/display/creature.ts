import type { Group } from '../engine/encounter/group';
import type { Library } from '../engine/tables/library';
import type { Line } from './form';
import { counted, figure, heads, joined, signed } from './words';

const FRACTIONS: Record<string, string> = { '0.5': '½', '0.33': '⅓', '0.25': '¼' };

export const hitDiceOf = ({ hd, hdPlus }: Group): string =>
  hd === undefined ? 'level 0' : `HD ${FRACTIONS[figure(hd)] ?? figure(hd)}${hdPlus ? signed(hdPlus) : ''}`;

/** M13: a code that the source does not explain is shown as it is. */
export const bookOf = (library: Library, { creature: { book } }: Group): string | undefined =>
  book && (library.rules('meeting').books[book] ?? book);

export const hpOf = ({ path, hitPoints }: Pick<Group, 'path' | 'hitPoints'>): Line['hp'] => ({
  path: `${path}/hp`,
  values: hitPoints,
});

/** The sources give no armour class or move, so a creature borrows those of its namesake in a stand-in. */
function statsOf(library: Library, { name, creature }: Group): string | undefined {
  let { ac, move } = creature;
  for (const { rows } of ac === undefined ? library.tables.values() : []) {
    const namesake = rows.find((row) => row.creature?.ac !== undefined && row.label === name)?.creature;
    if (namesake) ({ ac, move } = namesake);
  }
  return joined([ac !== undefined && `AC ${ac}`, move !== undefined && `move ${move}″`]) || undefined;
}

export const creatureOf = (library: Library, group: Group): Line['creature'] => ({
  name: group.name,
  stats: statsOf(library, group),
  family: group.creature.family,
});

const SHAPE_CHANGERS = /\bwere[a-z]|lycanthrope|doppelg|jackalwere|rakshasa/i;

/** What the players took a group for. */
export function seeming(group: Group, guise?: string): string {
  if (guise) return `${figure(group.count)} ${guise}`;
  return group.creature.guise || SHAPE_CHANGERS.test(group.name)
    ? counted(group.count, 'stranger')
    : heads(group);
}

/** A group on one line, as a key lists it. */
export const monsterLine = (library: Library, group: Group, path: string): Line => ({
  path,
  text: heads(group),
  detail: joined([hitDiceOf(group), bookOf(library, group), group.creature.note], ' · '),
  hp: hpOf(group),
  creature: creatureOf(library, group),
});
