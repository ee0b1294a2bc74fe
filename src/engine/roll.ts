import type { Dice } from './dice/dice';
import { RecordedDice, Recorder, type Given, type Throw } from './dice/recorder';
import type { InputsOf, ResultOf, RollerName } from './rollers';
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

/** A roller, with the name that its rolls are stored under. */
export interface Named<Name extends RollerName> {
  roller: Name;
  run: (library: Library, dice: Dice, inputs: InputsOf<Name>) => ResultOf<Name>;
}

export function recorded<Name extends RollerName>(
  library: Library,
  { roller, run }: Named<Name>,
  inputs: InputsOf<Name>,
  recorder: Recorder,
): Roll<Name> {
  const own = plain(inputs ?? {}) as InputsOf<Name>;
  return {
    roller,
    inputs: own,
    result: run(library, new RecordedDice(recorder), own),
    throws: recorder.throws,
  };
}

/** `given` are totals to use in place of throws, by path. */
export const recorderFor = (seed: string, given?: Record<string, number>): Recorder =>
  new Recorder(
    seed,
    given &&
      new Map(Object.entries(given).map(([path, total]): [string, Given] => [path, { total, set: 'typed' }])),
  );
