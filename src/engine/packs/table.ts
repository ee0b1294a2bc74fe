import { parseDice, type Notation } from '../notation';
import { readLeadingNumber } from './leading-number';
import { readRollAgain, type RollAgain } from './roll-again';
import { rangesOf, type RowData, type TableData } from './schema';
import { linksIn, parseTemplate, type Token } from './template';

export interface Row extends RowData {
  tokens: Token[];
  /** The row's text for display, with nothing rolled: "Dragon" for `Dragon: {city-dragons}`. */
  label: string;
  /** The table it leads to, when it names exactly one. */
  link: string | undefined;
  /** Its first dice, or else its first number: 500 for "500 gp". */
  amount: string | number | undefined;
  /** Set if the row says to roll again on its own table. */
  again: RollAgain | undefined;
  /** The dice or the number that it begins with, if they could count creatures: 2d6 for "{2d6} wolves". */
  leadingNumber: string | undefined;
}

/** A table made ready to roll. */
export interface Table extends Omit<TableData, 'rows'> {
  rows: Row[];
  /** The table's die, or a d100 if each row has a percent chance of its own. */
  die: Notation;
  /** The row for each total, where index 0 is the die's lowest total. */
  byTotal: (Row | undefined)[];
  data: TableData;
}

/** Supplies the words for what a row leaves to be rolled or filled in. */
export interface Wording {
  /** Returns a table's name. */
  nameOf: (id: string) => string;
  /** By a table's id, the words that stand for a roll on it within a sentence. */
  phrases?: Record<string, string>;
  /** The words that stand for each blank in capitals, such as a rumour's WHAT. */
  blanks?: Record<string, string>;
}

function labelOf(tokens: Token[], { nameOf, phrases = {}, blanks }: Wording): string {
  const [first, second] = tokens;
  if (tokens.length === 2 && first?.value.endsWith(': ') && second?.kind === 'table')
    return first.value.slice(0, -2);
  return tokens
    .map(({ kind, value }, index) => {
      if (kind === 'text')
        return blanks ? value.replace(/[A-Z]{2,}/g, (word) => blanks[word] ?? word) : value;
      if (kind === 'dice')
        return value.replace(/[x*](\d+)/g, (_, by: string) => `×${Number(by).toLocaleString('en')}`);
      if (tokens.length === 1) return nameOf(value);
      if (!Object.hasOwn(phrases, value)) return `[${nameOf(value)}]`;
      return `${tokens[index - 1]?.kind === 'table' ? ' + ' : ''}${phrases[value]}`;
    })
    .join('');
}

function amountOf(tokens: Token[]): Row['amount'] {
  const dice = tokens.find(({ kind }) => kind === 'dice');
  const words = tokens.map(({ kind, value }) => (kind === 'text' ? value : ' ')).join('');
  const number = /(?:(?<!\w)[-−–])?\d[\d,]*/.exec(words)?.[0];
  return dice?.value ?? (number && Number(number.replace(/[−–]/, '-').replaceAll(',', '')) + 0);
}

export function prepareRow(data: RowData, wording: Wording): Row {
  const tokens = parseTemplate(data.text);
  const links = linksIn(tokens);
  const link = links.length === 1 ? links[0] : undefined;
  // Every row has the same fields in the same order, which keeps simulation fast.
  const { id, range, chance, text, creature, item, hostile, rulings } = data;
  const [label, amount] = [labelOf(tokens, wording), amountOf(tokens)];
  const again = readRollAgain(text);
  const leadingNumber = readLeadingNumber(data, tokens, link);
  return {
    id,
    range,
    chance,
    text,
    creature,
    item,
    hostile,
    rulings,
    tokens,
    label,
    link,
    amount,
    again,
    leadingNumber,
  };
}

export function prepareTable(data: TableData, wording: Wording): Table {
  const die = parseDice(data.dice ?? '1d100');
  const rows = data.rows.map((row) => prepareRow(row, wording));
  const byTotal = new Array<Row | undefined>(data.dice ? die.max - die.min + 1 : 0).fill(undefined);
  const spans = rows.flatMap((row) => rangesOf(row).map(([low, high]) => ({ row, low, high })));
  spans.sort((a, b) => a.low - b.low);
  // Extend each row to the next, and the end rows to the die's limits, so that every total has a row.
  spans.forEach(({ row, low }, index) => {
    const from = index === 0 ? 0 : Math.max(0, low - die.min);
    byTotal.fill(row, from, Math.max(0, (spans[index + 1]?.low ?? Infinity) - die.min));
  });
  // Reapply the exact ranges, so that an unreachable row inside another's range does not take the rest.
  for (const { row, low, high } of spans)
    byTotal.fill(row, Math.max(0, low - die.min), Math.max(0, high + 1 - die.min));
  return { ...data, rows, die, byTotal, data };
}

/** Returns the row for a total. A total beyond the die's range gives the row at that end. */
export function rowAt(table: Table, total: number): Row {
  const row = table.byTotal[Math.max(0, Math.min(table.byTotal.length - 1, total - table.die.min))];
  if (!row) throw new Error(`${table.name} has no die to roll.`);
  return row;
}
