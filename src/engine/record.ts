import type { Recorder } from './dice/recorder';
import { recorded, recorderFor, type Named, type Roll } from './roll';
import { ROLLERS, type InputsOf, type RollerName } from './rollers';
import type { Library } from './tables/library';

// Finding a roller by its name needs them all, so a page's first roll does not come through here.

export function run<Name extends RollerName>(
  library: Library,
  roller: Name,
  inputs: InputsOf<Name>,
  recorder: Recorder,
): Roll<Name> {
  if (!Object.hasOwn(ROLLERS, roller)) throw new Error(`There is no roller “${roller}”.`);
  return recorded(library, { roller, run: ROLLERS[roller] } as Named<Name>, inputs, recorder);
}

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
): Roll<Name> => run(library, roller, inputs, recorderFor(seed, given));
