import { LIMITS, tooManyDice } from '../common';
import {
  facesFor,
  oddsOf,
  openStream,
  parseDice,
  throwFaces,
  totalOf,
  throwDie,
  throwTotal,
  type Notation,
  type Stream,
} from '../notation';
import { rowAt, type Row, type Table } from '../packs';
import { join } from './path';

/** A chance of "N in M", which passes when a die of M sides shows N or less (G7). */
export type Chance = readonly [needs: number, sides: number];

export type Name = string | number;

export interface RowLookup {
  /** Added to the die before the row is looked up. */
  modifier?: number;
  /** A total that the caller handles itself. The throw is recorded as `reads`, not as the row's label. */
  special?: { total: number; reads: string };
  /** A new throw is repeated until its row passes this test. A kept or given throw is exempt. */
  among?: (row: Row) => boolean;
}

export interface Drawn {
  row: Row;
  total: number;
  /** The words to use in place of the row's, if a kept throw has any. */
  words?: string;
}

/** The source of every throw. `name` identifies a throw in its path, and `label` is shown to the referee. */
export interface Dice {
  readonly path: string;
  /** Returns the same dice, with the paths of their throws nested under `name`. */
  at(name: Name): Dice;
  roll(name: Name, label: string, notation: string): number;
  /** Returns the number rolled if the check passes, and 0 if it fails. */
  check(name: Name, label: string, chance: Chance): number;
  /** Picks one of the options at even odds (G2), and returns its index. */
  choose(name: Name, label: string, options: readonly string[]): number;
  /** Like `choose`, but the die falls on one of the `wanted` indexes, even if a revision has kept another. */
  chooseWanted(name: Name, label: string, options: readonly string[], wanted: readonly number[]): number;
  /** During a revision, returns the index that the option chosen under this name has now, if it is still offered. */
  chosen?(name: Name, options: readonly string[]): number | undefined;
  draw(name: Name, table: Table, lookup?: RowLookup): Drawn;
  /** During a revision, returns the row that the draw of this name is already fixed to, if any. */
  standing(name: Name, table: Table): Row | undefined;
  /** How often the campaign has had this row, if its table must not repeat. */
  timesSeen?(table: Table, row: Row): number;
  /** During a revision, tests whether the throw of this name is kept as it was. */
  keeps?(name: Name): boolean;
  /**
   * During a revision, tests whether the roll had a throw of this name, even one that is now thrown again.
   */
  had?(name: Name): boolean;
  /**
   * During a revision, tests whether the roll was made before the roller had throws under `name`. That is so
   * if it has none of them, yet keeps a throw at or under one of `paths`. The roller then leaves the new
   * throws out, so that changing one part of an old roll adds nothing to its other parts.
   */
  predates?(name: Name, paths: string[]): boolean;
  /**
   * During a revision, tests whether the group of creatures at this path is kept from a roll that gave it no
   * look and no rules for its powers.
   */
  keepsUndescribed?(): boolean;
}

/** Rethrowing stops here, because the wanted row may be nearly impossible on the table's dice. */
const MOST_RETHROWS = 1000;

/**
 * Throws a table's die until the row passes `among`, and returns the faces. At the limit on rethrows it takes
 * the first total that passes, if there is one.
 */
export function throwAmong(
  stream: Stream,
  table: Table,
  among: (row: Row) => boolean,
  modifier = 0,
): number[] {
  const { die } = table;
  for (let again = 0; again < MOST_RETHROWS; again++) {
    const faces = throwFaces(stream, die);
    if (among(rowAt(table, totalOf(die, faces) + modifier))) return faces;
  }
  const total = [...oddsOf(die).keys()].find((one) => among(rowAt(table, one + modifier)));
  return total === undefined ? throwFaces(stream, die) : facesFor(die, total);
}

/** The random stream and the remaining allowance of dice, shared by all the unrecorded dice of one roll. */
interface Cup {
  stream: Stream;
  diceLeft: number;
}

class PlainDice implements Dice {
  private readonly cup: Cup;
  private readonly parent: Dice | undefined;
  private readonly name: Name;

  constructor(cup: Cup, parent?: Dice, name: Name = '') {
    this.cup = cup;
    this.parent = parent;
    this.name = name;
  }

  /** The path is built on demand because few throws need it, which keeps simulation fast. */
  get path(): string {
    return this.parent ? join(this.parent.path, this.name) : '';
  }

  at(name: Name): Dice {
    return new PlainDice(this.cup, this, name);
  }

  /** Returns dice that use the same stream but have a fresh allowance of dice for one roll. */
  forOneRoll(): Dice {
    return new PlainDice({ stream: this.cup.stream, diceLeft: LIMITS.diceInRoll }, this.parent, this.name);
  }

  private total(notation: Notation): number {
    if ((this.cup.diceLeft -= notation.count) < 0) throw tooManyDice();
    return throwTotal(this.cup.stream, notation);
  }

  roll(_name: Name, _label: string, notation: string): number {
    return this.total(parseDice(notation));
  }

  check(_name: Name, _label: string, chance: Chance): number {
    const total = throwDie(this.cup.stream, chance[1]);
    return total <= chance[0] ? total : 0;
  }

  choose(_name: Name, _label: string, options: readonly string[]): number {
    return throwDie(this.cup.stream, options.length) - 1;
  }

  chooseWanted(_name: Name, _label: string, _options: readonly string[], wanted: readonly number[]): number {
    return wanted[throwDie(this.cup.stream, wanted.length) - 1] ?? 0;
  }

  draw(_name: Name, table: Table, lookup?: RowLookup): Drawn {
    const total = lookup?.among
      ? totalOf(table.die, throwAmong(this.cup.stream, table, lookup.among, lookup.modifier))
      : this.total(table.die);
    return { row: rowAt(table, total + (lookup?.modifier ?? 0)), total };
  }

  standing(): undefined {
    return undefined;
  }
}

/** Dice that record nothing. They draw the same stream as a recorded roll with the same seed. */
export const createDice = (seed: string): Dice =>
  new PlainDice({ stream: openStream(seed), diceLeft: Infinity });

/** Wraps a public roller so that the limit on dice applies per call, since callers may reuse their dice. */
export const limited =
  <Tables, Inputs extends unknown[], Result>(
    roller: (library: Tables, dice: Dice, ...inputs: Inputs) => Result,
  ) =>
  (library: Tables, dice: Dice, ...inputs: Inputs): Result =>
    roller(library, dice instanceof PlainDice ? dice.forOneRoll() : dice, ...inputs);

/** Picks one of `options` at even odds. No die is thrown if there is only one. */
export function oneOf<Option extends string>(
  dice: Dice,
  name: Name,
  label: string,
  options: readonly Option[],
): Option {
  const option = options[options.length > 1 ? dice.choose(name, label, options) : 0];
  if (option === undefined) throw new Error(`${label} has nothing to choose from.`);
  return option;
}

/** Picks one of the `wanted` items. The referee may pick any of `items` instead, by the words that `option` gives. */
export function chooseAmong<Item>(
  dice: Dice,
  name: Name,
  label: string,
  items: Item[],
  option: (item: Item) => string,
  wanted: Item[],
): Item {
  const indexes = wanted.map((item) => items.indexOf(item));
  const item = items[dice.chooseWanted(name, label, items.map(option), indexes)];
  if (item === undefined) throw new Error(`${label} has nothing to choose from.`);
  return item;
}
