import type { Dice } from '../dice';
import { inNumber, readNamed, Reader, rowsNamed, sameWords, type Library } from '../library';
import type { Creature, Row } from '../packs';
import type { Found } from './find';
import { singularOf } from './nouns';

/** What the players see of a group. Both fields are absent if no table lists the creature. */
export interface Look {
  /** A sentence or two to read aloud, which suit the group's number. */
  look?: string;
  /** The id of the table that gave `look`. */
  lookTable?: string;
}

const SHAPE_CHANGERS = /\bwere[a-z]|lycanthrope|doppelg|jackalwere|rakshasa/i;

/** Tests whether a creature is taken for a person until it shows what it is. */
export const passesForPerson = ({ name, creature }: { name: string; creature: Creature }): boolean =>
  creature.guise === true || SHAPE_CHANGERS.test(name);

const [PEOPLES, STRANGERS, DUNGEON] = ['look-peoples', 'look-strangers', 'look-dungeon'];
const ABOVE_GROUND = [
  PEOPLES,
  'look-patrols-and-ships',
  'look-animals',
  'look-plants',
  'look-monsters',
  'look-dragons',
  'look-cthuloids',
  'look-water',
  'look-invented',
];

type Seen = Pick<Found, 'name' | 'creature' | 'table' | 'guise'>;

/** Returns the tables to search, and the name to search for. A dungeon's troll is not the marsh's. */
function whereListed(seen: Seen): [tables: string[], name: string] {
  if (seen.guise) return [[PEOPLES], seen.guise];
  if (passesForPerson(seen)) return [[STRANGERS], 'Stranger'];
  const isBelow = seen.table?.startsWith('dungeon-');
  return [isBelow ? [DUNGEON, ...ABOVE_GROUND] : [...ABOVE_GROUND, DUNGEON], seen.name];
}

/** Finds a creature's look by its name (S130). A die is thrown only if the name has several rows. */
export function rollLook(library: Library, dice: Dice, seen: Seen, count: number): Look {
  const [tables, name] = whereListed(seen);
  const listing = (key: string): string | undefined =>
    tables.find((id) => rowsNamed(library, id, key).length > 0);
  const asWritten = sameWords(name);
  const key = listing(asWritten) ? asWritten : sameWords(singularOf(name));
  const lookTable = listing(key);
  if (!lookTable) return {};
  const rows = rowsNamed(library, lookTable, key);
  // The throw is named for the creature, so that a new guise gets a new look.
  const throwName = key.replaceAll(' ', '-');
  const at = dice.at('look');
  const among = { among: (row: Row): boolean => rows.includes(row) };
  const row = rows.length > 1 ? at.draw(throwName, library.table(lookTable), among).row : rows[0];
  if (!row) return {};
  const words = new Reader(library).words(at.at(throwName).at(row.id), row, row.tokens);
  return { look: inNumber(readNamed({ label: words })?.text ?? words, count), lookTable };
}
