import { LIMITS, tooManyThrows } from '../common';
import type { Dice, Name } from '../dice';
import { parseTemplate, type RollAgain, type Row, type Table, type Token } from '../packs';
import { canGive, drawAmong, rollsAgain } from './draw-among';
import { afterNumber, rollHeadcount, type Headcount } from './headcount';
import type { Library } from './library';

export const tooDeep = (table: Table): Error =>
  new Error(`Tables nested more than ${LIMITS.nesting} deep at “${table.name}”, which is the limit.`);

export const tooLong = (): Error => new Error('This roll comes to more than a million characters.');

/** Whether a row counts the creatures of the table that it links to. */
const countsLinked = (library: Library, row: Row): boolean =>
  row.leadingNumber !== undefined && library.table(row.link ?? '').rows.some(({ creature }) => creature);

/** How the referee asked for one table to be rolled. */
interface Asked {
  table: Table;
  modifier: number;
  /** Given only when rows may not repeat. It holds the ids of the table's rows that were already drawn. */
  drawn?: string[];
}

/** A row that has come up. `at` has the dice for any throws that depend on it. */
export interface DrawnRow {
  at: Dice;
  path: string;
  table: Table;
  row: Row;
  text: string;
}

/** Turns rows into words, rolling the dice and tables that they name. One reader serves one roll. */
export class Reader {
  /** The creature rows that have come up so far. */
  readonly creatures: { at: Dice; table: Table; row: Row; name: string; headcount?: Headcount }[] = [];
  /** The ids of the rows that this roll drew from the requested table, if rows may not repeat. */
  readonly newlyDrawn: string[] = [];
  /** If this is set, each row that is drawn on a table with one of these ids is added to `watchedRows`. */
  watched?: ReadonlyMap<string, unknown>;
  readonly watchedRows: DrawnRow[] = [];
  /** If this is set, it is asked before a table's die is thrown. Any words that it returns take the row's place. */
  instead?: (at: Dice, table: Table, isFirst: boolean, headcount?: Headcount) => string | undefined;
  private throws = 0;
  private depth = 0;
  /** The count that a linking row passes to the creature it leads to, as in "{2d6} {my-beasts}". */
  private headcount: Headcount | undefined;
  private readonly drawn: Map<Table, Set<string>> | undefined;
  private readonly library: Library;
  private readonly asked: Asked | undefined;

  constructor(library: Library, asked?: Asked) {
    this.library = library;
    this.asked = asked;
    this.drawn = asked?.drawn && new Map([[asked.table, new Set(asked.drawn)]]);
  }

  /** Tests whether the requested table still has a row that can be drawn. */
  hasRowsLeft(): boolean {
    const { asked, drawn } = this;
    return (
      !asked ||
      !drawn ||
      canGive(asked.table, (row) => !row.again && this.isLeft(asked.table, row), asked.modifier)
    );
  }

  table(dice: Dice, name: Name, table: Table): string {
    if (++this.depth > LIMITS.nesting) throw tooDeep(table);
    let text = table.dice && this.instead?.(dice.at(name), table, this.depth === 1, this.headcount);
    if (table.dice && text === undefined) {
      const row = this.draw(dice, name, table);
      const first = row.tokens[0];
      const plain = row.tokens.length === 1 && first?.kind === 'text' && !row.creature && !row.again;
      text = plain ? first.value : this.row(dice.at(name).at(row.id), table, row);
      if (this.watched?.has(table.id))
        this.watchedRows.push({ at: dice.at(name).at(row.id), path: dice.at(name).path, table, row, text });
    } else text ??= this.chances(dice.at(name), table);
    this.depth--;
    return text;
  }

  /** Turns one row into text. `dice` must already be at the row's path. */
  row(dice: Dice, table: Table, row: Row): string {
    if (row.again && table.dice) return this.again(dice, table, row, row.again);
    if (row.link ? !countsLinked(this.library, row) : !row.creature) return this.words(dice, row, row.tokens);
    const [above, own] = [this.headcount, rollHeadcount(dice, row)];
    const headcount = (this.headcount = above ?? own);
    const words = this.words(dice, row, own ? afterNumber(row) : row.tokens);
    this.headcount = above;
    if (!row.link) this.creatures.push({ at: dice, table, row, name: own ? words : row.label, headcount });
    return own && !above ? own.words + words : words;
  }

  /** Turns some or all of a row's tokens into text, rolling any dice and tables among them. */
  words(dice: Dice, row: Row, tokens: Token[]): string {
    let text = '';
    for (const token of tokens) {
      if (token.kind === 'text') text += token.value;
      else if (token.kind === 'table') text += this.table(dice, token.name, this.library.table(token.value));
      else text += this.count() && dice.roll(token.name, row.label, token.value);
      if (text.length > LIMITS.text) throw tooLong();
    }
    return text;
  }

  private again(dice: Dice, table: Table, row: Row, again: RollAgain): string {
    const allowed = (other: Row): boolean =>
      !other.again && (table !== this.asked?.table || this.isLeft(table, other));
    const isOpen = (): boolean => canGive(table, allowed, this.modifierOn(table));
    if (!isOpen()) return this.words(dice, row, row.tokens);
    let text = this.words(dice, row, parseTemplate(again.words)) + again.joint;
    const count = rollsAgain(dice, again);
    for (let n = 1; n <= count && isOpen(); n++) {
      const next = this.draw(dice, `_${n}`, table, true);
      text += (n > 1 ? ' and ' : '') + this.row(dice.at(`_${n}`).at(next.id), table, next);
      if (text.length > LIMITS.text) throw tooLong();
    }
    return text;
  }

  /** Draws a row. A draw made for a "roll twice" row (`isAgain`) skips such rows, as the books say to. */
  private draw(dice: Dice, name: Name, table: Table, isAgain = false): Row {
    this.count();
    const modifier = this.modifierOn(table);
    if (!this.drawn && !isAgain) return dice.draw(name, table, modifier ? { modifier } : undefined).row;
    const allowed = (row: Row): boolean => (row.again ? !isAgain : this.isLeft(table, row));
    // A linked table starts over when its rows run out. Only the requested table can be exhausted.
    if (table !== this.asked?.table && !canGive(table, (row) => !row.again && allowed(row)))
      this.drawn?.delete(table);
    const row = drawAmong(dice, name, table, allowed, modifier);
    if (!row.again) this.take(table, row);
    return row;
  }

  private chances(dice: Dice, table: Table): string {
    const isAsked = table === this.asked?.table;
    const present = table.rows.filter((row) => {
      const chance = Math.max(0, Math.min(100, (row.chance ?? 0) + this.modifierOn(table)));
      return (
        (!isAsked || this.isLeft(table, row)) && this.count() && dice.check(row.id, row.label, [chance, 100])
      );
    });
    let length = 0;
    const lines = present.map((row) => {
      this.take(table, row);
      const line = this.row(dice.at(row.id), table, row);
      if ((length += line.length) > LIMITS.text) throw tooLong();
      return line;
    });
    return lines.join(', ') || 'Nothing';
  }

  private modifierOn(table: Table): number {
    return table === this.asked?.table ? this.asked.modifier : 0;
  }

  private isLeft(table: Table, { id }: Row): boolean {
    return !this.drawn?.get(table)?.has(id);
  }

  private take(table: Table, row: Row): void {
    if (!this.drawn || !this.isLeft(table, row)) return;
    this.drawn.set(table, (this.drawn.get(table) ?? new Set<string>()).add(row.id));
    if (table === this.asked?.table) this.newlyDrawn.push(row.id);
  }

  private count(): true {
    if (++this.throws > LIMITS.throws) throw tooManyThrows();
    return true;
  }
}

export const rollText = (library: Library, dice: Dice, name: Name, table: string): string =>
  new Reader(library).table(dice, name, library.table(table));

/** Draws a row and returns its number, which is rolled if the row gives dice. */
export function rollAmount(dice: Dice, name: Name, table: Table): { amount: number; row: Row } {
  const { row } = dice.draw(name, table);
  return { amount: amountOn(dice, name, row), row };
}

export const amountOn = (dice: Dice, name: Name, { id, label, amount = 0 }: Row): number =>
  typeof amount === 'number' ? amount : dice.at(name).at(id).roll('dice', label, amount);

const RETRIES = 500;

/** Rolls until a row is allowed, and returns it with the dice for any throws that depend on it. */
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
