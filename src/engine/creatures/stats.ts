import type { Dice } from '../dice';
import { drawAllowed, type Library } from '../library';
import type { Rules } from '../packs';
import type { Found } from './find';

/** What a fight needs to know of a creature, besides its hit dice. */
export interface Stats {
  ac: number;
  /** Its best move in inches, and how it makes it if not on the ground. */
  move: number;
  by?: 'fly' | 'swim';
  /** The damage of each. */
  attacks: string[];
  /** Its first attack is made once for each hit die, in place of those. */
  perHead?: boolean;
  /** The hit dice that it attacks as, where those are not its own. */
  attacksAs?: number;
  morale: number;
  powers?: string[];
  dangerous?: boolean;
  /** It is not listed (S41). A listed creature may still lack a morale. */
  estimated: boolean;
  moraleEstimated?: boolean;
}

type Figures = Rules['stats'];

const moraleOf = ({ morale }: Figures, hd: number): number =>
  Math.min(morale.most, morale.base + Math.floor(hd / morale.hitDiceEach));

const homes = new WeakMap<Library, Map<string, string>>();

/** The dungeon's troll is not the marsh's, so figures are listed by the pack that a table came in. */
function homeOf(library: Library, table = ''): string {
  let home = homes.get(library);
  if (!home) {
    const pairs = library.packs.flatMap((pack) => pack.tables.map(({ id }) => [id, pack.id] as const));
    homes.set(library, (home = new Map(pairs.reverse())));
  }
  return home.get(table) ?? '';
}

const spellListOf = ({ casters }: Figures, name: string): string | undefined =>
  Object.keys(casters).find((list) => casters[list]?.includes(name));

/** S40, S41. A row's own armour class and move come first. Packs without the figures give nothing. */
export function statsOf(
  library: Library,
  found: Omit<Found, 'at'>,
  hd: number | undefined,
): Stats | undefined {
  const rules = library.sections.stats;
  if (!rules) return undefined;
  const { kind, creature, table, row = '', name } = found;
  const rows = rules.listed[homeOf(library, table)];
  const listed = rows && Object.hasOwn(rows, row) ? rows[row] : undefined;
  const usual =
    hd === undefined
      ? rules.commoner
      : (rules.estimates.findLast(({ from }) => from <= hd) ?? rules.commoner);
  const { ac, attacks } = listed ?? usual;
  const { fly = 0, swim = 0, morale, powers, dangerous, perHead } = listed ?? {};
  const ground = creature.move ?? listed?.move ?? (kind === 'plant' || fly || swim ? 0 : rules.move);
  const move = Math.max(ground, fly, swim);
  const stats: Stats = {
    ac: creature.ac ?? ac,
    move,
    attacks: [...attacks],
    morale: morale ?? (kind === 'plant' ? rules.morale.plant : moraleOf(rules, hd ?? 0)),
    estimated: !listed,
  };
  if (move > ground) stats.by = move === fly ? 'fly' : 'swim';
  if (listed && morale === undefined) stats.moraleEstimated = true;
  if (powers) stats.powers = [...powers];
  if (dangerous || spellListOf(rules, name)) stats.dangerous = true;
  if (perHead) stats.perHead = true;
  return stats;
}

/** S42. With no class, a commoner's. `ac` is a patrol's printed armour. */
export function personStats(
  library: Library,
  title: string | undefined,
  level: number,
  ac?: number,
): Stats | undefined {
  const rules = library.sections.stats;
  if (!rules) return undefined;
  const isFighter = rules.fighters.includes(title ?? '');
  const arms = title === undefined ? rules.commoner : isFighter ? rules.fighter : rules.otherClass;
  return {
    ac: ac ?? arms.ac,
    move: rules.move,
    attacks: [...arms.attacks],
    attacksAs: isFighter ? level : Math.floor(level / 2),
    morale: moraleOf(rules, level),
    dangerous: spellListOf(rules, title ?? '') !== undefined,
    estimated: true,
  };
}

const MOST_SPELLS = 20;

/** S42: a spell for each level, the nth of them of half that level, rounded up. Nothing for one who casts none. */
export function rollSpellsKnown(
  library: Library,
  dice: Dice,
  name: string,
  level: number,
): string[] | undefined {
  const list = library.sections.stats && spellListOf(library.sections.stats, name);
  if (!list) return undefined;
  const known: string[] = [];
  let table = library.table(`${list}-spells-1`);
  for (let n = 1; n <= Math.min(level, MOST_SPELLS); n++) {
    table = library.tables.get(`${list}-spells-${Math.ceil(n / 2)}`) ?? table;
    const isNew = ({ label }: { label: string }): boolean => !known.includes(label);
    if (table.rows.some(isNew)) known.push(drawAllowed(dice.at('known'), n, table, isNew).row.label);
  }
  return known;
}
