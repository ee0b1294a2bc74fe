import { LIMITS, tooManyDice, tooManyThrows } from '../common';
import {
  facesFor,
  openStream,
  parseDice,
  throwDie,
  throwFaces,
  totalOf,
  type Notation,
  type Stream,
} from '../notation';
import { rowAt, type Row, type Table } from '../packs';
import { throwAmong, type Chance, type Dice, type Drawn, type Name, type RowLookup } from './dice';
import { join, withAncestors } from './path';
import { RowCounter, type SeenRows } from './repeats';

export interface Throw extends Omit<RowLookup, 'among'> {
  path: string;
  dice: string;
  faces: number[];
  total: number;
  label: string;
  table?: string;
  row?: string;
  /** The row or option that came up, in words, so that showing a throw needs no table. */
  reads?: string;
  /** The words that the row gave, kept here only if the row has been reworded since. */
  words?: string;
  /** A check passes on this or less. */
  needs?: number;
  options?: string[];
  /** Present if the referee set the total. The faces are then made up to match it. */
  set?: 'picked' | 'typed';
}

export interface Given {
  total: number;
  set: 'picked' | 'typed';
}

/** Records the throws of one roll. A revision reuses an old throw if its path and dice are unchanged. */
export class Recorder {
  readonly throws: Throw[] = [];
  readonly kept: ReadonlyMap<string, Throw> | undefined;
  /** The paths of the earlier roll's throws that are not kept. */
  readonly dropped: readonly string[];
  readonly given: ReadonlyMap<string, Given> | undefined;
  /** This is present if the roll belongs to a campaign. */
  readonly counter: RowCounter | undefined;
  /** The paths of the earlier roll's groups that had no description. */
  undescribed: ReadonlySet<string> | undefined;
  private readonly paths = new Set<string>();
  private readonly stream: Stream;
  private dice = 0;
  private earlier: Record<'kept' | 'dropped', Set<string>> | undefined;

  constructor(
    seed: string,
    given?: ReadonlyMap<string, Given>,
    kept?: Throw[],
    dropped: readonly string[] = [],
    seen?: SeenRows,
  ) {
    this.counter = seen && new RowCounter(seen);
    this.dropped = dropped;
    this.stream = openStream(seed);
    this.given = given;
    this.kept = kept && new Map(kept.map((made) => [made.path, made]));
  }

  /** Returns the paths at or under which the earlier roll has a throw that is kept, or one that is dropped. */
  earlierPaths(): Record<'kept' | 'dropped', Set<string>> {
    return (this.earlier ??= {
      kept: withAncestors(this.kept?.keys() ?? []),
      dropped: withAncestors(this.dropped),
    });
  }

  make(path: string, label: string, notation: Notation, cast = throwFaces): Throw {
    if (this.paths.add(path).size === this.throws.length)
      throw new Error(`Two throws share the path ${path}.`);
    if (this.throws.length >= LIMITS.throws) throw tooManyThrows();
    if ((this.dice += notation.count) > LIMITS.diceInRoll) throw tooManyDice();
    const given = this.given?.get(path);
    const kept = this.kept?.get(path);
    const same = kept?.dice === notation.text ? kept : undefined;
    const thrown = cast(this.stream, notation);
    const faces = given ? facesFor(notation, given.total) : (same?.faces ?? thrown);
    const made: Throw = { path, dice: notation.text, faces, total: totalOf(notation, faces), label };
    const set = given?.set ?? same?.set;
    if (set) made.set = set;
    this.throws.push(made);
    return made;
  }
}

export class RecordedDice implements Dice {
  readonly path: string;
  private readonly recorder: Recorder;

  constructor(recorder: Recorder, path = '') {
    this.recorder = recorder;
    this.path = path;
  }

  at(name: Name): Dice {
    return new RecordedDice(this.recorder, join(this.path, name));
  }

  private make(name: Name, label: string, notation: Notation): Throw {
    return this.recorder.make(join(this.path, name), label, notation);
  }

  roll(name: Name, label: string, notation: string): number {
    return this.make(name, label, parseDice(notation)).total;
  }

  check(name: Name, label: string, [needs, sides]: Chance): number {
    const made = this.make(name, label, parseDice(`1d${sides}`));
    made.needs = needs;
    return made.total <= needs ? made.total : 0;
  }

  choose(name: Name, label: string, options: readonly string[]): number {
    const made = this.make(name, label, parseDice(`1d${options.length}`));
    made.options = [...options];
    made.reads = options[made.total - 1];
    return made.total - 1;
  }

  chooseWanted(name: Name, label: string, options: readonly string[], wanted: readonly number[]): number {
    const path = join(this.path, name);
    let total = 1;
    const made = this.recorder.make(path, label, parseDice(`1d${options.length}`), (stream) => {
      total += wanted[throwDie(stream, wanted.length) - 1] ?? 0;
      return [total];
    });
    if (!this.recorder.given?.has(path)) {
      Object.assign(made, { total, faces: [total] });
      if (this.recorder.kept?.get(path)?.reads !== options[total - 1]) delete made.set;
    }
    made.options = [...options];
    made.reads = options[made.total - 1];
    return made.total - 1;
  }

  chosen(name: Name, options: readonly string[]): number | undefined {
    const path = join(this.path, name);
    const given = this.recorder.given?.get(path);
    const index = given ? given.total - 1 : options.indexOf(this.recorder.kept?.get(path)?.reads ?? '');
    return index < 0 ? undefined : index;
  }

  draw(name: Name, table: Table, lookup?: RowLookup): Drawn {
    const path = join(this.path, name);
    const modifier = lookup?.modifier ?? 0;
    const kept = this.recorder.kept?.get(path);
    const counter = table.avoidRepeats && kept?.dice !== table.die.text ? this.recorder.counter : undefined;
    const among = counter?.leastSeen(table, lookup?.among) ?? lookup?.among;
    const made = this.recorder.make(
      path,
      table.name,
      table.die,
      among && ((stream) => throwAmong(stream, table, among, modifier)),
    );
    // A reused throw keeps its row even if the table was edited, unless the modifier has changed.
    const stands = kept?.faces === made.faces && kept.table === table.id && (kept.modifier ?? 0) === modifier;
    const row =
      (stands && table.rows.find(({ id }) => id === kept.row)) || rowAt(table, made.total + modifier);
    made.table = table.id;
    made.row = row.id;
    made.reads = lookup?.special?.total === made.total ? lookup.special.reads : row.label;
    if (modifier !== 0) made.modifier = modifier;
    if (lookup?.special) made.special = lookup.special;
    if (stands && kept.words !== undefined) made.words = kept.words;
    counter?.add(row);
    return { row, total: made.total, words: made.words };
  }

  timesSeen(table: Table, row: Row): number {
    return this.recorder.counter?.timesSeen(table, row) ?? 0;
  }

  keeps(name: Name): boolean {
    return this.recorder.kept?.has(join(this.path, name)) === true;
  }

  had(name: Name): boolean {
    return this.keeps(name) || this.recorder.dropped.includes(join(this.path, name));
  }

  predates(name: Name, paths: string[]): boolean {
    const { kept, dropped } = this.recorder.earlierPaths();
    const own = join(this.path, name);
    return !kept.has(own) && !dropped.has(own) && paths.some((path) => kept.has(path));
  }

  keepsUndescribed(): boolean {
    return !!this.recorder.undescribed?.has(this.path) && this.recorder.earlierPaths().kept.has(this.path);
  }

  standing(name: Name, table: Table): Row | undefined {
    const path = join(this.path, name);
    const given = this.recorder.given?.get(path);
    if (given) return rowAt(table, given.total);
    const kept = this.recorder.kept?.get(path);
    if (kept?.dice !== table.die.text) return undefined;
    return table.rows.find(({ id }) => id === kept.row) ?? rowAt(table, kept.total);
  }
}
