import { LIMITS, tooManyThrows } from '../common';
import type { Dice } from '../dice';
import { hitDice, numberAppearing, type Library } from '../library';
import type { Creature, Kind, Table } from '../packs';
import type { Found } from './find';
import { rollSpellsKnown, statsOf, type Stats } from './stats';

/** Some creatures of one sort. */
export interface Group {
  kind: Kind;
  name: string;
  count: number;
  /** Whole hit dice, or the fraction of one. People without a class have none. */
  hd?: number;
  hdPlus?: number;
  /** Of each member that has no class. */
  hitPoints: number[];
  stats?: Stats;
  spells?: string[];
  /** Its table and row, as `table/row`. */
  sort?: string;
  /** Its row's figures, as printed. */
  creature: Creature;
  /** Where the creature was picked, and where its number and hit points were rolled. */
  from: string;
  path: string;
  /** The path of the dice that its row begins with, where they gave its number. */
  countedAt?: string;
}

interface Rolled {
  dice: number;
  plus: number;
}

/** G4: one roll serves the whole group. */
export function rollHitDice(library: Library, { creature, kind, at }: Found): Rolled | undefined {
  if (creature.hd === undefined || (creature.hd === 'var' && kind === 'people')) return undefined;
  const { dice, plus } = hitDice(creature.hd);
  if (typeof dice === 'number') return { dice, plus };
  return {
    dice: at.roll('hit-dice', 'Hit dice', dice === 'var' ? library.rules('standIns').variableHitDice : dice),
    plus,
  };
}

export function rollNumber({ creature, at, count }: Found): number {
  if (count !== undefined) return count;
  const figure = numberAppearing(creature.number ?? '1');
  return typeof figure === 'number' ? figure : at.roll('number', 'Number appearing', figure);
}

function hitPointDice(library: Library, rolled: Rolled | undefined, sides: number): string {
  if (!rolled) return library.rules('meeting').commonerHp;
  const { dice, plus } = rolled;
  if (dice === 0) return library.rules('standIns').noHitDice;
  if (dice < 1) return `1d${Math.max(1, Math.round(sides * dice))}`;
  return `${dice}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`;
}

/** Members sit beside their count, not under it, so that a group can grow and keep its hit points. */
export function rollHitPoints(
  library: Library,
  dice: Dice,
  length: number,
  rolled?: Rolled,
  sides = library.rules('standIns').hitDie,
): number[] {
  if (length > LIMITS.throws) throw tooManyThrows();
  const notation = hitPointDice(library, rolled, sides);
  const at = dice.at('hp');
  const hitPoints: number[] = [];
  for (let member = 1; member <= length; member++)
    hitPoints.push(Math.max(1, at.roll(member, 'Hit points', notation)));
  return hitPoints;
}

export function groupOf(
  library: Library,
  found: Found,
  count: number,
  rolled: Rolled | undefined,
  hitPoints: number[],
): Group {
  const { kind, name, creature, at } = found;
  const { path } = at;
  const group: Group = {
    kind,
    name,
    count,
    hitPoints,
    creature: { ...creature },
    from: found.from ?? path,
    path,
  };
  if (found.countedAt) group.countedAt = found.countedAt;
  if (rolled) group.hd = rolled.dice;
  if (rolled?.plus) group.hdPlus = rolled.plus;
  if (found.table) group.sort = `${found.table}/${found.row}`;
  const stats = statsOf(library, found, rolled?.dice);
  if (stats) group.stats = stats;
  return group;
}

/** A group of casters all know the same spells. */
export function withSpells(library: Library, { name, at }: Found, group: Group): Group {
  const spells = rollSpellsKnown(library, at, name, group.hd ?? 0);
  return spells ? { ...group, spells } : group;
}

/** `classed` of the members have hit points of their own. */
export function rollGroup(
  library: Library,
  found: Found,
  count = rollNumber(found),
  classed = 0,
  hitDie?: number,
): Group {
  const rolled = rollHitDice(library, found);
  const hitPoints = rollHitPoints(library, found.at, count - classed, rolled, hitDie);
  return withSpells(library, found, groupOf(library, found, count, rolled, hitPoints));
}

/** S23: the dungeon's monsters have a hit die of their own, however their table comes to be rolled. */
export function hitDieOn(library: Library, table: Table): number | undefined {
  const { dungeon } = library.sections;
  const reached = new Set(dungeon?.levels.map(({ monsters }) => monsters));
  for (const id of reached)
    for (const { link } of library.tables.get(id)?.rows ?? []) if (link) reached.add(link);
  return reached.has(table.id) ? dungeon?.hitDie : undefined;
}

export const thinks = (group: Group): boolean =>
  isPerson(group) || (group.kind === 'monster' && group.creature.smart === true);

export const isPerson = ({ kind }: Group): boolean =>
  kind === 'people' || kind === 'patrol' || kind === 'ship';
