import { RecordedDice, Recorder, type Dice, type Given, type SeenRows, type Throw } from './dice';
import type { Library } from './library';
import { ROLLERS, type InputsOf, type ResultOf, type RollerName } from './rollers';

/** A result with the roller, inputs and throws that produced it. It holds only plain JSON. */
export interface Roll<Name extends RollerName = RollerName> {
  roller: Name;
  inputs: InputsOf<Name>;
  result: ResultOf<Name>;
  throws: Throw[];
}

/** Returns a deep copy that holds only what JSON can represent. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** Runs the roller of that name, with the throws that `recorder` keeps or is given. */
export function runRoller<Name extends RollerName>(
  library: Library,
  roller: Name,
  inputs: InputsOf<Name>,
  recorder: Recorder,
): Roll<Name> {
  if (!Object.hasOwn(ROLLERS, roller)) throw new Error(`There is no roller “${roller}”.`);
  const run = ROLLERS[roller] as (library: Library, dice: Dice, inputs: InputsOf<Name>) => ResultOf<Name>;
  const own = plain(inputs ?? {}) as InputsOf<Name>;
  return {
    roller,
    inputs: own,
    result: run(library, new RecordedDice(recorder), own),
    throws: recorder.throws,
  };
}

/** Creates a recorder. `given` maps paths to totals that are used instead of throwing. */
export const recorderFor = (seed: string, given?: Record<string, number>, seen?: SeenRows): Recorder =>
  new Recorder(
    seed,
    given &&
      new Map(Object.entries(given).map(([path, total]): [string, Given] => [path, { total, set: 'typed' }])),
    undefined,
    undefined,
    seen,
  );
