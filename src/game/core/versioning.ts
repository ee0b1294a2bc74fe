import { dequal } from 'dequal/lite';
import { plain } from '../../engine/roll';
import { canonical } from './ids';

/** Holds what lost a merge: a whole record or, with `field`, the value of one field. */
export interface Loser {
  field?: string;
  value: unknown;
}

/** Defines how one kind of record is stamped, reverted and merged. */
export interface Versioning<Value> {
  /** Returns `next` with the stamps that it gets when written over `before`. */
  stamped(before: Value | undefined, next: Value, now: number): Value;
  /** Reverts the change from `before` to `after`. Returns undefined if `now` has changed since. */
  reverted(now: Value, before: Value | undefined, after: Value): Value | undefined;
  /** Returns `here` itself if `there` changes nothing. Swapping the two gives the same content. */
  merged(here: Value, there: Value): { kept: Value; lost: Loser[] };
}

const same = (one: unknown, other: unknown): boolean => one === other || canonical(one) === canonical(other);

/** The later stamp wins, and a tie goes by content. */
const beats = (stamp: number, value: unknown, otherStamp: number, other: unknown): boolean =>
  stamp === otherStamp ? canonical(value) > canonical(other) : stamp > otherStamp;

interface Whole {
  stamp: number;
  deleted?: string;
}

export const unstamped = <Value extends Whole>(value: Value): Value => ({ ...value, stamp: 0 });

export const whole = <Value extends Whole>(): Versioning<Value> => ({
  stamped: (before, next, now) => ({ ...next, stamp: Math.max(now, (before?.stamp ?? 0) + 1) }),
  reverted: (now, before, after) =>
    same(unstamped(now), unstamped(after)) ? (before ?? { ...now, deleted: 'undone' }) : undefined,
  merged(here, there) {
    if (here.stamp === there.stamp && dequal(here, there)) return { kept: here, lost: [] };
    const [kept, lost] = beats(there.stamp, there, here.stamp, here) ? [there, here] : [here, there];
    const [standing, value] = [kept, lost].map((version) => ({ ...version, stamp: 0, deleted: undefined }));
    return { kept, lost: same(standing, value) ? [] : [{ value: plain(value) }] };
  },
});

interface Stamped {
  stamps: Record<string, number>;
}

type Fields = Record<string, unknown> & Stamped;

const differing = (one: Fields, other: Fields): string[] =>
  Object.keys({ ...one, ...other }).filter((field) => field !== 'stamps' && !same(one[field], other[field]));

const fieldVersioning = (typed: string[]): Versioning<Fields> => ({
  stamped(before, next, now) {
    const stamps = { ...before?.stamps };
    for (const field of before ? differing(before, next) : typed.filter((name) => name in next))
      stamps[field] = Math.max(now, (stamps[field] ?? 0) + 1);
    return { ...next, stamps };
  },
  reverted(now, before, after) {
    if (!before) return { ...now, deleted: true };
    const fields = differing(before, after);
    if (fields.some((field) => !same(now[field], after[field]))) return undefined;
    return { ...now, ...Object.fromEntries(fields.map((field) => [field, before[field]])) };
  },
  merged(here, there) {
    const kept: Fields = { ...here, stamps: { ...here.stamps } };
    const lost: Loser[] = [];
    for (const field of differing(here, there)) {
      const wins = beats(there.stamps[field] ?? 0, there[field], here.stamps[field] ?? 0, here[field]);
      const value = (wins ? here : there)[field];
      if (wins) kept[field] = there[field];
      if (value && typed.includes(field)) lost.push({ field, value });
    }
    for (const [field, stamp] of Object.entries(there.stamps))
      kept.stamps[field] = Math.max(stamp, here.stamps[field] ?? 0);
    return { kept: same(kept, here) ? here : kept, lost };
  },
});

/** Merges field by field. `typed` lists the fields that a referee types, whose losing text is kept. */
export const byField = <Value extends Stamped>(typed: string[]): Versioning<Value> =>
  fieldVersioning(typed) as unknown as Versioning<Value>;

/** Suits records whose content never changes for an id, so a merge keeps the local one. */
export const unversioned = <Value>(): Versioning<Value> => ({
  stamped: (_, next) => next,
  reverted: (now, before) => before ?? now,
  merged: (kept) => ({ kept, lost: [] }),
});
