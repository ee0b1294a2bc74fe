import type { Dice } from '../dice';
import { canGive, type Library } from '../library';
import type { Row } from '../packs';

export interface Mind {
  intelligence: number;
  ego?: number;
  /** How it makes itself understood. */
  voice?: string;
  powers?: string[];
  purpose?: string;
}

const MORE_ROLLS: Record<string, number> = { two: 2, three: 3 };

/** Rolls for powers stop here, because a referee's own table could make every roll call for two more. */
const MOST_ROLLS = 20;

function rollPowers(library: Library, dice: Dice, primary: number, extraordinary: number): string[] {
  const due = [
    ...Array<string>(primary).fill('sword-powers'),
    ...Array<string>(extraordinary).fill('sword-marvels'),
  ];
  const held = new Set<Row>();
  for (const [index, id] of due.entries()) {
    const table = library.table(id);
    const among = (row: Row): boolean => !held.has(row);
    if (index >= MOST_ROLLS || !canGive(table, among)) break;
    const { row } = dice.at(index + 1).draw(id, table, { among });
    if (row.id === 'extraordinary') due.push('sword-marvels');
    else if (Object.hasOwn(MORE_ROLLS, row.id)) due.push(...Array<string>(MORE_ROLLS[row.id] ?? 0).fill(id));
    else held.add(row);
  }
  return [...held].map(({ label }) => label);
}

/**
 * Rolls a sword's intelligence, ego and powers (S110). `dice` must be at the mind's path. A kept sword that
 * had no throws for a mind was rolled before swords had them, so it is left without one.
 */
export function rollMind(library: Library, dice: Dice, alignment: string, isKept: boolean): Mind | undefined {
  const rules = library.sections.minds;
  const table = library.tables.get('sword-intelligence');
  const purposes = library.tables.get('sword-has-purpose');
  if (!rules || !table || !purposes || (isKept && !dice.had?.('has-purpose'))) return undefined;
  const hasPurpose = dice.draw('has-purpose', purposes).row === purposes.rows.at(-1);
  const { row, total: intelligence } = hasPurpose
    ? { row: table.rows.at(-1), total: table.die.max }
    : dice.draw('intelligence', table);
  if (intelligence < rules.egoFrom) return { intelligence };
  const ego = hasPurpose ? intelligence : dice.roll('ego', 'Ego', rules.ego);
  const powers = rollPowers(
    library,
    dice.at('powers'),
    Math.min(rules.mostPowers, intelligence - rules.egoFrom + 1),
    Number(intelligence === table.die.max),
  );
  const among = ({ id }: Row): boolean => id !== alignment.toLowerCase();
  const purpose = hasPurpose
    ? dice.draw('purpose', library.table('sword-purpose'), { among }).row.label
    : undefined;
  return { intelligence, ego, voice: row?.label, powers, ...(purpose && { purpose }) };
}
