import { isDice, parseDice } from '../notation';
import type { Creature } from '../packs';

/** A figure as the tables print it: fixed, or dice to roll. */
export type Figure = number | string;

export interface HitDice {
  /** The number of dice, or a fraction of one die. `var` means that a stand-in rule supplies it (G4). */
  dice: Figure | 'var';
  plus: number;
}

const COMMON_DICE = [4, 6, 8, 10, 12, 20];

const evenly = (low: number, high: number): string =>
  low === 1 ? `1d${high}` : `1d${high - low + 1}${low ? '+' : ''}${low - 1}`;

/** Converts a printed number appearing to dice (G3): 2-8 is 2d4 and 5-50 is 5d10, but 2-5 is 1d4+1. */
export function numberAppearing(printed: string): Figure {
  if (/^[1-9]\d*$/.test(printed)) return Number(printed);
  if (isDice(printed) && parseDice(printed).min >= 1) return printed;
  const [low = 0, high = 0] = /^(\d+)-(\d+)$/.exec(printed)?.slice(1).map(Number) ?? [];
  if (low < 1 || high < low) throw new Error(`“${printed}” is no number appearing; write 1, 2-8 or 2d4`);
  if (low === high) return low;
  return COMMON_DICE.includes(high / low) ? `${low}d${high / low}` : evenly(low, high);
}

export const mostOf = (figure: Figure): number =>
  typeof figure === 'number' ? figure : parseDice(figure).max;

/** Parses printed hit dice (G4). `6-8` is a range with even odds, but `1-1` is one die minus one. */
export function hitDice(printed: string): HitDice {
  if (printed === 'var') return { dice: 'var', plus: 0 };
  const match = /^(\d{1,3})(?:([-+/])(\d{1,3}))?$/.exec(printed);
  const [first, sign, second] = [Number(match?.[1]), match?.[2], Number(match?.[3] ?? 0)];
  if (!match || (sign === '/' && second <= first)) {
    throw new Error(`“${printed}” is no hit dice; write 5, 6-8, 4+1, 1/2 or var`);
  }
  if (sign === '/') return { dice: first / second, plus: 0 };
  if (sign === '-' && second > first) return { dice: evenly(first, second), plus: 0 };
  return { dice: first, plus: sign === '-' ? 0 - second : second };
}

export function checkFigures(creature: Creature): void {
  if (creature.hd !== undefined) hitDice(creature.hd);
  if (creature.number !== undefined) mostOf(numberAppearing(creature.number));
}
