import { allLines, type Line } from './display';
import { canonical } from './ids';
import type { RolledEntity } from './rolled-entities';
import type { Entry } from './schemas';
import type { View } from './view';

// An earlier session keeps showing and printing what happened in it, whatever is rerolled afterwards.

const logged = new WeakMap<Entry, Entry>();

/** Returns an entry as its own session left it, which differs only if a later session rerolled it. */
export function asLogged(entry: Entry): Entry {
  if (!entry.asLogged) return entry;
  if (!logged.has(entry)) logged.set(entry, { ...entry, ...entry.asLogged });
  return logged.get(entry) as Entry;
}

const byId = (holds: RolledEntity[]): Map<string, RolledEntity> =>
  new Map(holds.map((entity) => [entity.id, entity]));

/** Tests whether an entity still has all that it had. It may have gained a field, as a band may gain a leader. */
function isIntact(was: RolledEntity, now: RolledEntity): boolean {
  const had = Object.entries(was).filter(([, value]) => value !== undefined);
  return canonical({ ...now, ...Object.fromEntries(had) }) === canonical(now);
}

/**
 * Tests whether a revision changes an entity that the party has already dealt with, such as a band that it
 * fought. Other entries depend on such an entity, so keeping a snapshot cannot leave the past as it was.
 */
export function changesWhatWasPlayed(view: View, before: RolledEntity[], after: RolledEntity[]): boolean {
  const next = byId(after);
  return before.some((entity) => {
    const { isCopied, isPlayed } = view.game.entityKindOf(entity);
    const now = next.get(entity.id);
    const isHarmless = now ? isIntact(entity, now) : isCopied;
    return !isHarmless && isPlayed?.(view, entity);
  });
}

/**
 * Builds the `asLogged` snapshot of an entry whose entities are about to become `after`. Corrections are
 * looked up by an entity's id, so one that changes but keeps its id is given another id in the snapshot. The
 * snapshot then goes on showing it as it was.
 */
export function snapshotOf(entry: Entry, after: RolledEntity[]): Entry['asLogged'] {
  const { display, holds } = entry.asLogged ?? entry;
  const [was, next] = [byId(entry.holds), byId(after)];
  const isChanged = ({ id }: RolledEntity): boolean => {
    const [before, now] = [was.get(id), next.get(id)];
    return now !== undefined && !(before && isIntact(before, now));
  };
  return {
    display,
    holds: holds.map((entity) => (isChanged(entity) ? { ...entity, id: `${entity.id} as logged` } : entity)),
  };
}

/**
 * Copies into an entry's `asLogged` snapshot the changes that the referee has agreed to make in the past as
 * well. It returns undefined if the entry has no snapshot.
 */
export function correctedSnapshot(
  { asLogged: logged, holds: before }: Entry,
  next: NonNullable<Entry['asLogged']>,
): Entry['asLogged'] {
  if (!logged) return undefined;
  const [was, old] = [byId(before), byId(logged.holds)];
  const changed = byId(
    next.holds.filter((entity) => old.has(entity.id) && canonical(was.get(entity.id)) !== canonical(entity)),
  );
  const paths = new Set([...changed.values()].map(({ path }) => path));
  const lines = new Map(allLines(next.display.lines).map((line) => [line.path, line]));
  const corrected = (line: Line): Line =>
    (paths.has(line.path) && lines.get(line.path)) || { ...line, lines: line.lines?.map(corrected) };
  return {
    display: { ...logged.display, lines: logged.display.lines.map(corrected) },
    holds: logged.holds.map((entity) => changed.get(entity.id) ?? entity),
  };
}
