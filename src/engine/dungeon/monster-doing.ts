import { isPerson, thinks, type Group } from '../creatures';
import type { Dice } from '../dice';
import { deal, inNumber, rowsNamed, sameWords, type Hand, type Library } from '../library';
import type { Row } from '../packs';

// A room's monster is found doing something (S167). Rows are written "Goblin: text" or "Beast: text".

export interface RoomMonster extends Group {
  /** What it is doing when the party comes in. It is absent if no table has a row for it. */
  doing?: string;
}

const BY_NAME = 'room-doings';
const BY_KIND = 'room-doings-by-kind';

/** Returns the name under which the general table lists the lines for this sort of creature. */
function kindName(group: Group): string {
  if (isPerson(group)) return 'people';
  if (group.kind === 'plant') return group.creature.roams ? 'roaming plant' : 'rooted plant';
  if (group.kind === 'cthuloid') return 'cthuloid';
  if (thinks(group)) return 'thinking';
  return group.kind === 'animal' ? 'beast' : 'monster';
}

/** Lists a table's rows for a name. A row that begins with no name suits every creature. */
const rowsFor = (library: Library, id: string, name: string): Row[] =>
  [sameWords(name), ''].flatMap((key) => rowsNamed(library, id, key));

/** The throw lies under the creature's own path, so that another creature gets another line. */
export const doingPath = (monsterPath: string): string => `${monsterPath}/doing`;

/** Returns what to deal for a monster, or nothing if it has no rows or was rolled before monsters had lines. */
function handFor(library: Library, dice: Dice, monster: Group, room: number): Hand | undefined {
  const at = dice.at(dice.path ? monster.path.slice(dice.path.length + 1) : monster.path);
  const doing = at.at('doing');
  const isKept = at.keeps?.('number') || at.at('hp').keeps?.(1);
  if (isKept && !doing.had?.(BY_NAME) && !doing.had?.(BY_KIND)) return undefined;
  const sources = [
    { table: library.tables.get(BY_NAME), rows: rowsFor(library, BY_NAME, monster.name) },
    { table: library.tables.get(BY_KIND), rows: rowsFor(library, BY_KIND, kindName(monster)) },
  ];
  const [first, ...rest] = sources.flatMap(({ table, rows }) => (table && rows.length > 0 ? table : []));
  const fitting = new Set(sources.flatMap(({ rows }) => rows));
  return (
    first && { room, dice: doing, tables: [first, ...rest], fits: (row) => fitting.has(row), mustFit: true }
  );
}

/** Gives each room's monster something to do. `dice` are those under which all the rooms were stocked. */
export function withDoings<Stocked extends { monster?: RoomMonster }>(
  library: Library,
  dice: Dice,
  rooms: Stocked[],
): Stocked[] {
  const hands = rooms.flatMap(
    ({ monster }, index) => (monster && handFor(library, dice, monster, index)) ?? [],
  );
  const lines = deal(library, hands);
  return rooms.map((room, index) => {
    const [{ monster }, line] = [room, lines.get(index)];
    if (!monster || !line) return room;
    return {
      ...room,
      monster: { ...monster, doing: inNumber(line.replace(/^[^:]+:\s*/, ''), monster.count) },
    };
  });
}
