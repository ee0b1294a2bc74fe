import type { Library } from './library';
import { recorderFor, runRoller, type Roll } from './roll';
import type { InputsOf, RollerName } from './rollers';

export interface Request<Name extends RollerName> {
  roller: Name;
  inputs: InputsOf<Name>;
  seed: string;
  /** Totals to use in place of throws, by path. */
  given?: Record<string, number>;
}

/** Runs any roller and records its throws. */
export const record = <Name extends RollerName>(
  library: Library,
  { roller, inputs, seed, given }: Request<Name>,
): Roll<Name> => runRoller(library, roller, inputs, recorderFor(seed, given));
