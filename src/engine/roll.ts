import type { Dice } from './dice/dice';
import { RecordedDice, Sheet, type Given, type Throw } from './dice/recorder';
import { ROLLERS, type InputsOf, type ResultOf, type RollerName } from './rollers';
import type { Library } from './tables/library';

/** A result with all that made it. Plain JSON. */
export interface Roll<Name extends RollerName = RollerName> {
  roller: Name;
  inputs: InputsOf<Name>;
  result: ResultOf<Name>;
  throws: Throw[];
}

/** A copy that shares nothing with `value` and holds only what JSON can. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

export function run<Name extends RollerName>(
  library: Library,
  roller: Name,
  inputs: InputsOf<Name>,
  sheet: Sheet,
): Roll<Name> {
  if (!Object.hasOwn(ROLLERS, roller)) throw new Error(`There is no roller “${roller}”.`);
  const roll = ROLLERS[roller] as (library: Library, dice: Dice, inputs: unknown) => ResultOf<Name>;
  const own = plain(inputs ?? {}) as InputsOf<Name>;
  return { roller, inputs: own, result: roll(library, new RecordedDice(sheet), own), throws: sheet.throws };
}

export interface Request<Name extends RollerName> {
  roller: Name;
  inputs: InputsOf<Name>;
  seed: string;
  /** Totals to use in place of throws, by path. */
  given?: Record<string, number>;
}

/** Runs any roller and records its throws. */
export function record<Name extends RollerName>(
  library: Library,
  { roller, inputs, seed, given }: Request<Name>,
): Roll<Name> {
  const totals =
    given &&
    new Map(Object.entries(given).map(([path, total]): [string, Given] => [path, { total, set: 'typed' }]));
  return run(library, roller, inputs, new Sheet(seed, totals));
}
