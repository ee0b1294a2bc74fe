import { rowAt, type Row, type Table } from '../tables/table';
import { parseDice } from './notation';
import { join } from './path';
import { openStream, throwDie, throwTotal, type Stream } from './stream';

/** "N in M": 1 to N on a die of M sides (G7). */
export type Chance = readonly [needs: number, sides: number];

export type Name = string | number;

export interface Reading {
  /** Added to the die before the row is looked up. */
  modifier?: number;
  /** A total that the roller reads in its own way, whatever the row says. */
  special?: { total: number; reads: string };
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
  draw(name: Name, table: Table, reading?: Reading): Drawn;
}

class PlainDice implements Dice {
  private readonly stream: Stream;
  private readonly parent: Dice | undefined;
  private readonly name: Name;

  constructor(stream: Stream, parent?: Dice, name: Name = '') {
    this.stream = stream;
    this.parent = parent;
    this.name = name;
  }

  /** Results carry paths, but few enough that spelling them out on demand keeps simulation fast. */
  get path(): string {
    return this.parent ? join(this.parent.path, this.name) : '';
  }

  at(name: Name): Dice {
    return new PlainDice(this.stream, this, name);
  }

  roll(_name: Name, _label: string, notation: string): number {
    return throwTotal(this.stream, parseDice(notation));
  }

  check(_name: Name, _label: string, chance: Chance): number {
    const total = throwDie(this.stream, chance[1]);
    return total <= chance[0] ? total : 0;
  }

  choose(_name: Name, _label: string, options: readonly string[]): number {
    return throwDie(this.stream, options.length) - 1;
  }

  draw(_name: Name, table: Table, reading?: Reading): Drawn {
    const total = throwTotal(this.stream, table.die);
    return { row: rowAt(table, total + (reading?.modifier ?? 0)), total };
  }
}

/** Dice that record nothing. They draw the same stream as a recorded roll with the same seed. */
export const createDice = (seed: string): Dice => new PlainDice(openStream(seed));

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
