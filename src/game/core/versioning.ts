import { dequal } from 'dequal/lite';
import { plain } from '../../engine/roll';
import { canonical } from './ids';
import type { UndoMark } from './schemas';

/** Holds what lost a merge: a whole record or, with `field`, the value of one field. */
export interface Loser {
  field?: string;
  value: unknown;
}

/** Defines how one kind of record is stamped, reverted and merged. */
export interface Versioning<Value> {
  /** Returns `next` with the stamps that it gets when written over `before`. */
  stamped(before: Value | undefined, next: Value, now: number): Value;
  /**
   * Returns the stamped version that takes back the change from `before` to `after`, or undefined if
   * `current` has changed since.
   */
  reverted(current: Value, before: Value | undefined, after: Value, now: number): Value | undefined;
  /** Returns `here` itself if `there` changes nothing. Swapping the two gives the same content. */
  merged(here: Value, there: Value): { kept: Value; lost: Loser[] };
}

/** Says when a record or a field was written, and whether Undo wrote it. */
interface Write {
  stamp: number;
  undo?: UndoMark;
}

/** This is the age of what did not exist, which is older than any stamp. */
const NOTHING = -1;

const same = (one: unknown, other: unknown): boolean => one === other || canonical(one) === canonical(other);

/**
 * Returns the age by which a version is compared. A version that Undo put back keeps its old age, so that it
 * does not overrule a change made on another machine.
 */
const ageOf = ({ stamp, undo }: Write): number => undo?.restores ?? stamp;

const takesBack = (one: Write, other: Write): boolean => one.undo?.replaces.includes(other.stamp) === true;

/**
 * Decides between two versions in a merge. A version written by Undo wins over the one that it took back.
 * Otherwise the newer content wins, and a tie is settled by comparing the contents, so that every machine
 * agrees.
 */
function beats(one: Write, value: unknown, other: Write, otherValue: unknown): boolean {
  const order =
    Number(takesBack(one, other)) - Number(takesBack(other, one)) ||
    ageOf(one) - ageOf(other) ||
    one.stamp - other.stamp;
  return order === 0 ? canonical([value, one.undo]) > canonical([otherValue, other.undo]) : order > 0;
}

/** Returns the stamp and the mark of a write that takes back `current`, and puts back `before`. */
function undoWrite(current: Write, before: Write | undefined, now: number): Write {
  const writes = before ? [before, current] : [current];
  const replaces = [...new Set(writes.flatMap(({ stamp, undo }) => [...(undo?.replaces ?? []), stamp]))];
  const restores = before ? ageOf(before) : NOTHING;
  return { stamp: Math.max(now, current.stamp + 1), undo: { restores, replaces } };
}

interface Whole extends Write {
  deleted?: string;
}

export const unstamped = <Value extends Whole>(value: Value): Value => ({
  ...value,
  stamp: 0,
  undo: undefined,
});

export const whole = <Value extends Whole>(): Versioning<Value> => ({
  stamped: (before, next, now) => ({ ...unstamped(next), stamp: Math.max(now, (before?.stamp ?? 0) + 1) }),
  reverted: (current, before, after, now) =>
    same(unstamped(current), unstamped(after))
      ? { ...(before ?? { ...current, deleted: 'undone' }), ...undoWrite(current, before, now) }
      : undefined,
  merged(here, there) {
    if (here.stamp === there.stamp && dequal(here, there)) return { kept: here, lost: [] };
    const [kept, lost] = beats(there, there, here, here) ? [there, here] : [here, there];
    const [standing, value] = [kept, lost].map((version) => ({ ...unstamped(version), deleted: undefined }));
    return { kept, lost: same(standing, value) ? [] : [{ value: plain(value) }] };
  },
});

interface Stamped {
  stamps: Record<string, number>;
  undos?: Record<string, UndoMark>;
}

type Fields = Record<string, unknown> & Stamped;

const differing = (one: Fields, other: Fields): string[] =>
  Object.keys({ ...one, ...other }).filter(
    (field) => field !== 'stamps' && field !== 'undos' && !same(one[field], other[field]),
  );

const writeOf = (record: Stamped | undefined, field: string): Write => ({
  stamp: record?.stamps[field] ?? 0,
  undo: record?.undos?.[field],
});

/** Returns the stamps of `record`, with those of some fields replaced. */
function stampsWith(record: Stamped | undefined, writes: [field: string, write: Write][]): Stamped {
  const [stamps, undos] = [{ ...record?.stamps }, new Map(Object.entries(record?.undos ?? {}))];
  for (const [field, { stamp, undo }] of writes) {
    stamps[field] = stamp;
    if (undo) undos.set(field, undo);
    else undos.delete(field);
  }
  return { stamps, undos: undos.size > 0 ? Object.fromEntries(undos) : undefined };
}

/** Returns a record with some fields set, all under a stamp that is given and not taken from the clock. */
export const withFieldsAt = <Value extends Stamped>(
  record: Value,
  fields: Partial<Value>,
  stamp: number,
): Value =>
  plain({
    ...record,
    ...fields,
    ...stampsWith(
      record,
      Object.keys(fields).map((field) => [field, { stamp }]),
    ),
  });

/** Tests whether `one` was made and then undone, while `other` was made or changed apart from that. */
function isUndoneApartFrom(one: Fields, other: Fields): boolean {
  const removal = writeOf(one, 'deleted');
  return ageOf(removal) === NOTHING && !other.deleted && !takesBack(removal, writeOf(other, 'deleted'));
}

const fieldVersioning = (typed: string[]): Versioning<Fields> => ({
  stamped(before, next, now) {
    // A new record's `deleted` is stamped too, which tells it from one made elsewhere under the same id.
    const fields = before ? differing(before, next) : ['deleted', ...typed.filter((name) => name in next)];
    const writes = fields.map((field): [string, Write] => [
      field,
      { stamp: Math.max(now, writeOf(before, field).stamp + 1) },
    ]);
    return { ...next, ...stampsWith(before, writes) };
  },
  reverted(current, before, after, now) {
    const fields = before ? differing(before, after) : ['deleted'];
    if (before && fields.some((field) => !same(current[field], after[field]))) return undefined;
    const writes = fields.map((field): [string, Write] => [
      field,
      undoWrite(writeOf(current, field), before && writeOf(before, field), now),
    ]);
    const values = Object.fromEntries(fields.map((field) => [field, before ? before[field] : true]));
    return { ...current, ...values, ...stampsWith(current, writes) };
  },
  merged(here, there) {
    if (dequal(here, there) || isUndoneApartFrom(there, here)) return { kept: here, lost: [] };
    if (isUndoneApartFrom(here, there)) return { kept: there, lost: [] };
    const [kept, changed] = [{ ...here }, differing(here, there)];
    const writes: [string, Write][] = [];
    const lost: Loser[] = [];
    for (const field of new Set([...changed, ...Object.keys(there.stamps), ...Object.keys(here.stamps)])) {
      const theirs = writeOf(there, field);
      const wins = beats(theirs, there[field], writeOf(here, field), here[field]);
      const value = (wins ? here : there)[field];
      if (wins) kept[field] = there[field];
      if (wins && theirs.stamp > 0) writes.push([field, theirs]);
      if (value && typed.includes(field) && changed.includes(field)) lost.push({ field, value });
    }
    Object.assign(kept, stampsWith(here, writes));
    return { kept: same(kept, here) ? here : plain(kept), lost };
  },
});

/** Merges field by field. `typed` lists the fields that a referee types, whose losing text is kept. */
export const byField = <Value extends Stamped>(typed: string[]): Versioning<Value> =>
  fieldVersioning(typed) as unknown as Versioning<Value>;

/** Suits records whose content never changes for an id, so a merge keeps the local one. */
export const unversioned = <Value>(): Versioning<Value> => ({
  stamped: (_, next) => next,
  reverted: (current, before) => before ?? current,
  merged: (kept) => ({ kept, lost: [] }),
});
