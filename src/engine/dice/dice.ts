import { LIMITS, tooManyDice } from '../common';
import { openStream, parseDice, throwDie, throwTotal, type Notation, type Stream } from '../notation';
import { rowAt, type Row, type Table } from '../packs';
import { join } from './path';

/** "N in M": 1 to N on a die of M sides (G7). */
export type Chance = readonly [needs: number, sides: number];

export type Name = string | number;

export interface RowLookup {
  /** Added to the die before the row is looked up. */
  modifier?: number;
  /** A total that the roller reads in its own way, whatever the row says. */
  special?: { total: number; reads: string };
  /** A fresh throw is made again until it gives such a row. One that is kept or given stands. */
  among?: (row: Row) => boolean;
}

export interface Drawn {
  row: Row;
  total: number;
}

/** Every throw goes through here under a name; `label` is what the referee calls it. */
export interface Dice {
  readonly path: string;
  /** The same dice, with names nested under `name`. */
  at(name: Name): Dice;
  roll(name: Name, label: string, notation: string): number;
  /** The number rolled if the check passes, and 0 if it fails. */
  check(name: Name, label: string, chance: Chance): number;
  /** Even odds among the options (G2). Returns the index. */
  choose(name: Name, label: string, options: readonly string[]): number;
  draw(name: Name, table: Table, lookup?: RowLookup): Drawn;
  /** The row that a draw of this name keeps from the roll that is being revised. */
  standing(name: Name, table: Table): Row | undefined;
  /** Whether the roll that is being revised had a throw of this name. */
  keeps?(name: Name): boolean;
}

/** A wanted row may be all but impossible on the table's dice. */
const MOST_RETHROWS = 1000;

/** Throws a table's die until `lookup` is content. */
export function throwAmong<Thrown>(
  table: Table,
  lookup: RowLookup | undefined,
  make: () => Thrown,
  total: (thrown: Thrown) => number,
): Thrown {
  let thrown = make();
  for (let again = 0; lookup?.among && again < MOST_RETHROWS; again++) {
    if (lookup.among(rowAt(table, total(thrown) + (lookup.modifier ?? 0)))) break;
    thrown = make();
  }
  return thrown;
}

/** What all the unrecorded dice of one roll share. */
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

  /** Results carry paths, but few enough that spelling them out on demand keeps simulation fast. */
  get path(): string {
    return this.parent ? join(this.parent.path, this.name) : '';
  }

  at(name: Name): Dice {
    return new PlainDice(this.cup, this, name);
  }

  /** The same stream, with one roll's allowance of dice. */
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

  draw(_name: Name, table: Table, lookup?: RowLookup): Drawn {
    const total = lookup?.among
      ? throwAmong(table, lookup, () => this.total(table.die), Number)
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

/** Unrecorded dice may serve any number of rolls, so a public roller starts the count of one roll's dice itself. */
export const limited =
  <Tables, Inputs extends unknown[], Result>(
    roller: (library: Tables, dice: Dice, ...inputs: Inputs) => Result,
  ) =>
  (library: Tables, dice: Dice, ...inputs: Inputs): Result =>
    roller(library, dice instanceof PlainDice ? dice.forOneRoll() : dice, ...inputs);

/** One of `options` at even odds. A single option needs no throw. */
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
