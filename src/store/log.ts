import { allLines, type Line } from '../display/form';
import { travelDayOf } from '../engine/time';
import { byAge, type Entry, type Mark } from './records';
import { campaignOf, useStore, type State } from './state';

/** A row of the log: an entry, or the finding of a hoard or of part of a key, in the session where it was marked. */
export interface Logged {
  key: string;
  entry: Entry;
  session: string;
  time: number;
  created: number;
  /** The path that was found. */
  found?: string;
}

const known = new WeakMap<Entry, Logged[]>();

export function rowsOf(entry: Entry): Logged[] {
  let all = known.get(entry);
  if (!all) {
    const { id, session, time, created } = entry;
    all = [{ key: id, entry, session, time, created }];
    for (const [path, { found }] of Object.entries(entry.marks))
      if (found) all.push({ key: `${id} ${path}`, entry, ...found, found: path });
    known.set(entry, all);
  }
  return all;
}

const NOTHING: { all: Entry[]; log: Logged[] } = { all: [], log: [] };

let last: { entries: State['entries']; all: Entry[]; campaign: string; log: Logged[] } | undefined;

/** The open campaign's whole log, oldest first. */
export function logOf(state: State): Logged[] {
  const { entries } = state;
  const campaign = campaignOf(state).id;
  const earlier = last?.campaign === campaign ? last : undefined;
  if (earlier?.entries === entries) return earlier.log;
  const all = [...entries.values()];
  // A roll only adds to the entries, and the log need not be made again for that.
  const kept = earlier?.all.every((entry, index) => entry === all[index]) ? earlier : NOTHING;
  const added = all.slice(kept.all.length).filter((entry) => entry.campaign === campaign);
  const rows = added.flatMap(rowsOf).sort(byAge);
  const log = kept.log.concat(rows);
  // Another tab or a backup can bring older rows.
  if (rows[0] && rows[0].created < (kept.log.at(-1)?.created ?? 0)) log.sort(byAge);
  last = { entries, all, campaign, log };
  return log;
}

export const useLog = (): Logged[] => useStore(logOf);

/** Later than everything logged, even if the computer's clock has been put back. */
export const nextMoment = (state: State): number =>
  Math.max(Date.now(), (logOf(state).at(-1)?.created ?? 0) + 1);

export const lastEntry = (state: State, test: (entry: Entry) => unknown = () => true): Entry | undefined =>
  logOf(state).findLast(({ entry, found }) => found === undefined && test(entry))?.entry;

/** The entries that were rolled from this one, oldest first. They can only have come after it. */
export const rolledFrom = (log: Logged[], id: string): Entry[] =>
  log
    .slice(log.findLastIndex(({ key }) => key === id))
    .flatMap(({ entry, found }) => (found === undefined && entry.from?.entry === id ? entry : []));

export const newestInSession = (state: State): Entry | undefined =>
  lastEntry(state, ({ session }) => session === campaignOf(state).session);

export const canUndo = (state: State): boolean =>
  state.done.length > 0 || newestInSession(state) !== undefined;

/** M4: a guide is along, the party still stands at this encounter, and today's reroll is unused. */
export function canAvoid(state: State, entry: Entry): boolean {
  const { party, world } = campaignOf(state);
  const isCurrent = lastEntry(state, ({ effect }) => effect)?.id === entry.id && world.time === entry.time;
  return party.guide && isCurrent && world.rerollDay !== travelDayOf(entry.time);
}

/** The entry in the result area: the one chosen, or else the session's newest. */
export function shownEntry(state: State): Entry | undefined {
  const chosen = state.entries.get(state.selected ?? '');
  return chosen?.campaign === campaignOf(state).id ? chosen : newestInSession(state);
}

export const lineAt = (entry: Entry, path: string): Line | undefined =>
  allLines(entry.display.lines).find((line) => line.path === path);

/** A door shows its room's monster, whose wounds are kept on the key. */
export const woundsHolder = (entries: State['entries'], entry: Entry): Entry =>
  (entry.roller === 'openDoor' && entries.get(entry.from?.entry ?? '')) || entry;

export const markAt = (entry: Entry, path: string): Mark =>
  (Object.hasOwn(entry.marks, path) && entry.marks[path]) || {};

export function isSeen(entry: Entry): boolean {
  const { players } = entry.display;
  return (
    players !== undefined &&
    players.starts !== 'unfound' &&
    (markAt(entry, '').seen ?? players.starts === 'seen')
  );
}

/** The lines that can be marked as found; the empty path for a whole hoard. */
export const findable = ({ display }: Entry): string[] =>
  display.players?.starts === 'unfound'
    ? display.lines.some(({ minor }) => !minor)
      ? ['']
      : []
    : display.lines.flatMap(({ lines = [] }) => lines.filter(({ find }) => find).map(({ path }) => path));

/** A map is followed once. Rerolling it makes it another map. */
export const followerOf = (log: Logged[], { id }: Entry, { path, detail }: Line): Entry | undefined =>
  log.find(({ entry: { from } }) => from?.entry === id && from.path === path && from.what === detail)?.entry;

/** What carries on from session to session: keys and hoards not yet found, and maps not yet followed. */
export function waitingIn(log: Logged[]): Logged[] {
  const followed = log.filter(({ entry }) => entry.roller === 'rollMap');
  const hasMap = (entry: Entry): boolean =>
    allLines(entry.display.lines).some((line) => line.offer === 'map' && !followerOf(followed, entry, line));
  return log.filter(
    ({ entry, found }) =>
      found === undefined &&
      (findable(entry).some((path) => !markAt(entry, path).found) ||
        (entry.display.tally.maps && hasMap(entry))),
  );
}
