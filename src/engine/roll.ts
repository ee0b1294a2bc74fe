import { dequal } from 'dequal/lite';
import type { Dice } from './dice/dice';
import { isWithin } from './dice/path';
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

function run<Name extends RollerName>(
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

export interface Revision {
  path: string;
  seed: string;
  /** Without one, everything at and below the path is rolled again. */
  total?: number;
  /** The total stands for a row that was picked, not for real dice. */
  picked?: boolean;
}

/** Changes one part. What hangs on it is rolled again, and the rest stays. */
export function revise<Name extends RollerName>(
  library: Library,
  roll: Roll<Name>,
  revision: Revision,
): Roll<Name> {
  const { path, seed, total, picked } = revision;
  const isChanged = (made: Throw): boolean =>
    total === undefined ? isWithin(made.path, path) : made.path === path;
  if (!roll.throws.some(isChanged)) throw new Error(`This roll has no throw at “${path}”.`);
  const given = new Map<string, Given>(
    total === undefined ? [] : [[path, { total, set: picked ? 'picked' : 'typed' }]],
  );
  const kept = roll.throws.filter((made) => !isChanged(made));
  return run(library, roll.roller, roll.inputs, new Sheet(seed, given, kept));
}

/** Reads the same dice again under other inputs, such as a new reaction modifier. */
export const rerun = <Name extends RollerName>(
  library: Library,
  roll: Roll<Name>,
  inputs: InputsOf<Name>,
  seed: string,
): Roll<Name> => run(library, roll.roller, inputs, new Sheet(seed, undefined, roll.throws));

/** Whether today's tables or rules would make something else of the roll's own dice. */
export function hasMoved(library: Library, roll: Roll): boolean {
  try {
    const again = rerun(library, roll, roll.inputs, '');
    const dice = ({ throws }: Roll): string[] => throws.map((made) => `${made.path} ${made.dice}`);
    return !dequal(dice(again), dice(roll)) || !dequal(plain(again.result), plain(roll.result));
  } catch {
    return true;
  }
}
