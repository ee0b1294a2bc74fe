import { undescribedIn } from './creatures';
import { isWithin, Recorder, type Given, type SeenRows, type Throw } from './dice';
import { withKeptWords, type Level } from './dungeon';
import type { Library } from './library';
import { runRoller, type Roll } from './roll';
import type { InputsOf, RollerName } from './rollers';

/** Where a roll's new throws come from. In a campaign, `seen` keeps them from repeating its earlier rows. */
export interface DiceSource {
  seed: string;
  seen?: SeenRows;
}

function recorderKeeping(
  library: Library,
  { roller, result, throws }: Roll,
  { seed, seen }: DiceSource,
  isDropped: (made: Throw) => boolean,
  given?: Map<string, Given>,
): Recorder {
  const dropped = throws.filter(isDropped).map(({ path }) => path);
  const rest = throws.filter((made) => !isDropped(made));
  const kept = roller === 'rollLevel' ? withKeptWords(library, result as Level, rest, dropped) : rest;
  const recorder = new Recorder(seed, given, kept, dropped, seen);
  recorder.undescribed = new Set(undescribedIn(result));
  return recorder;
}

export interface Revision extends DiceSource {
  path: string;
  /** The total to give the throw at `path`. Without it, every throw at or below the path is rolled again. */
  total?: number;
  /** True if the total comes from picking a row rather than from typing in real dice. */
  picked?: boolean;
}

/** Changes one part of a roll. Throws that depend on that part are rolled again, and the rest are kept. */
export function revise<Name extends RollerName>(
  library: Library,
  roll: Roll<Name>,
  revision: Revision,
): Roll<Name> {
  const { path, total, picked } = revision;
  const isChanged = (made: Throw): boolean =>
    total === undefined ? isWithin(made.path, path) : made.path === path;
  if (!roll.throws.some(isChanged)) throw new Error(`This roll has no throw at “${path}”.`);
  const given = new Map<string, Given>(
    total === undefined ? [] : [[path, { total, set: picked ? 'picked' : 'typed' }]],
  );
  return runRoller(
    library,
    roll.roller,
    roll.inputs,
    recorderKeeping(library, roll, revision, isChanged, given),
  );
}

/** Runs a roll again with the same throws but different inputs, such as a new reaction modifier. */
export const rerun = <Name extends RollerName>(
  library: Library,
  roll: Roll<Name>,
  inputs: InputsOf<Name>,
  source: DiceSource,
  isDropped: (made: Throw) => boolean = () => false,
): Roll<Name> => runRoller(library, roll.roller, inputs, recorderKeeping(library, roll, source, isDropped));

/** Puts a text that was rolled with an earlier release's tables into today's words. */
const inTodaysWords = ({ sections }: Library, text: string): string =>
  Object.entries(sections.glossary?.reworded ?? {}).reduce((all, [was, now]) => all.replace(was, now), text);

/** These fields only describe, and no rule reads them, so a referee who rewords one has moved nothing. */
const DESCRIPTIONS = new Set([
  ...['look', 'face', 'where', 'doing', 'rules', 'invented'],
  ...['effect', 'effects', 'appearance', 'best', 'container'],
  ...['story', 'part', 'links', 'payoff', 'secret'],
]);

/** Compares a stored result with a new one deeply, ignoring any field that only one of them has. */
function agree(library: Library, one: unknown, other: unknown): boolean {
  if (one === other || one === undefined || other === undefined) return true;
  if (typeof one === 'string') return inTodaysWords(library, one) === other;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) && one.length !== (other as unknown[]).length) return false;
  return Object.entries(one).every(
    ([field, value]) =>
      DESCRIPTIONS.has(field) || agree(library, value, (other as Record<string, unknown>)[field]),
  );
}

/**
 * Tests whether the current tables or rules give a different result from the same throws. Added fields and
 * throws do not count as differences, nor do descriptions and shipped rows that have only been reworded.
 */
export function hasMoved(library: Library, roll: Roll): boolean {
  try {
    const again = rerun(library, roll, roll.inputs, { seed: '' });
    const dice = new Map(again.throws.map((made) => [made.path, made.dice]));
    return (
      roll.throws.some((made) => dice.get(made.path) !== made.dice) ||
      !agree(library, roll.result, again.result)
    );
  } catch {
    return true;
  }
}
