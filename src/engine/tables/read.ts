import type { Dice, Name } from '../dice/dice';
import { LIMITS, tooManyThrows } from '../limits';
import type { Library } from './library';
import type { Row, Table } from './table';

export const tooDeep = (table: Table): Error =>
  new Error(`Tables nested more than ${LIMITS.nesting} deep at “${table.name}”, which is the limit.`);

const tooLong = (): Error => new Error('This roll comes to more than a million characters.');

/** Turns rows into words, rolling the dice and tables that they name. One reader serves one roll. */
export class Reader {
  /** The rows that were read and are creatures. */
  readonly creatures: { at: Dice; table: Table; row: Row }[] = [];
  private throws = 0;
  private depth = 0;
  private readonly library: Library;

  constructor(library: Library) {
    this.library = library;
  }

  table(dice: Dice, name: Name, table: Table): string {
    if (++this.depth > LIMITS.nesting) throw tooDeep(table);
    let text: string;
    if (table.dice) {
      this.count();
      const { row } = dice.draw(name, table);
      const first = row.tokens[0];
      const plain = row.tokens.length === 1 && first?.kind === 'text' && !row.creature;
      text = plain ? first.value : this.row(dice.at(name).at(row.id), table, row);
    } else text = this.chances(dice.at(name), table);
    this.depth--;
    return text;
  }

  /** `dice` must already be at the row. */
  row(dice: Dice, table: Table, row: Row): string {
    if (row.creature && !row.link) this.creatures.push({ at: dice, table, row });
    let text = '';
    for (const token of row.tokens) {
      if (token.kind === 'text') text += token.value;
      else if (token.kind === 'table') text += this.table(dice, token.name, this.library.table(token.value));
      else text += this.count() && dice.roll(token.name, row.label, token.value);
      if (text.length > LIMITS.text) throw tooLong();
    }
    return text;
  }

  private chances(dice: Dice, table: Table): string {
    const present = table.rows.filter(
      (row) => this.count() && dice.check(row.id, row.label, [row.chance ?? 0, 100]),
    );
    let length = 0;
    const lines = present.map((row) => {
      const line = this.row(dice.at(row.id), table, row);
      if ((length += line.length) > LIMITS.text) throw tooLong();
      return line;
    });
    return lines.join(', ') || 'Nothing';
  }

  private count(): true {
    if (++this.throws > LIMITS.throws) throw tooManyThrows();
    return true;
  }
}

export const rollText = (library: Library, dice: Dice, name: Name, table: string): string =>
  new Reader(library).table(dice, name, library.table(table));

/** The number on a row of `table`, rolled if the row gives dice. */
export function rollAmount(dice: Dice, name: Name, table: Table): { amount: number; row: Row } {
  const { row } = dice.draw(name, table);
  return { amount: amountOn(dice, name, row), row };
}

export const amountOn = (dice: Dice, name: Name, { id, label, amount = 0 }: Row): number =>
  typeof amount === 'number' ? amount : dice.at(name).at(id).roll('dice', label, amount);

const RETRIES = 500;

/** Rolls again until a row is allowed. Returns it with the dice for whatever hangs on it. */
export function drawAllowed(
  dice: Dice,
  name: Name,
  table: Table,
  allowed: (row: Row) => boolean,
): { row: Row; at: Dice } {
  const first = dice.at(name);
  for (let again = 0; again < RETRIES; again++) {
    const retry = `again-${again}`;
    const { row } = again ? first.draw(retry, table) : dice.draw(name, table);
    if (allowed(row)) return { row, at: (again ? first.at(retry) : first).at(row.id) };
  }
  throw new Error(`“${table.name}” gave nothing that is allowed here in ${RETRIES} rolls.`);
}
