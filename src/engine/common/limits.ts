/** Anything over these limits is refused at once. docs/own-tables.md lists them. */
export const LIMITS = {
  dice: 1000,
  sides: 1_000_000,
  /** The most times that one exploding die is thrown again. */
  explosions: 10,
  rows: 10_000,
  nesting: 50,
  throws: 100_000,
  /** The most dice in all the throws of one roll. */
  diceInRoll: 1_000_000,
  /** The most results from one roll of a table. */
  times: 100,
  modifier: 100_000,
  /** The most characters in a row being saved. Longer rows that are already stored can still be rolled. */
  rowText: 10_000,
  /** The longest run of characters without a space that a table's result shows. */
  word: 2000,
  fileBytes: 5 * 1024 * 1024,
  /** The most characters in one rolled text. */
  text: 1_000_000,
} as const;

export const tooManyThrows = (): Error =>
  new Error(`This roll needs more than ${LIMITS.throws.toLocaleString('en')} throws, which is the limit.`);

export const tooManyDice = (): Error =>
  new Error(`This roll needs more than ${LIMITS.diceInRoll.toLocaleString('en')} dice, which is the limit.`);

/** Returns `value` if it is a whole number in range, and otherwise throws an error meant for the referee. */
export function wholeNumber(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${String(value)}.`);
}

/** Validates a distance, a rate or a time as `wholeNumber` does, but allows fractions. */
export function measure(name: string, value: number, least: 'of 0 or more' | 'above 0'): number {
  if (Number.isFinite(value) && (least === 'above 0' ? value > 0 : value >= 0)) return value;
  throw new RangeError(`${name} must be a number ${least}, not ${String(value)}.`);
}
