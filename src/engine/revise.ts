import { dequal } from 'dequal/lite';
import { isWithin } from './dice/path';
import { Sheet, type Given, type Throw } from './dice/recorder';
import { plain, run, type Roll } from './roll';
import type { InputsOf, RollerName } from './rollers';
import type { Library } from './tables/library';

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
