import { DAY, dayOf, HOUR, travelDayOf } from '../../../engine/common';
import { hasArrived, isSameHex, underfoot, type Ground, type Leg } from '../../../engine/region';
import { sum } from '../../../engine/treasure';
import { counted, factsIn, joined, listed, miles, type Entry, type View } from '../../core';
import { passedWords, type Passed } from '../../marsh';
import { hexName, TERRAIN_NAMES, VIA_NAMES } from '../../region';
import { positionAfter, positionBefore } from '../positions';
import type { Happening } from './happening';
import { knownName } from './places';
import { midSentence, weatherWords } from './words';

/** What the players know of one entry's time outdoors, whether they walked or camped. */
export interface March {
  start: number;
  end: number;
  miles: number;
  from?: string;
  /** This names where it arrived. */
  to?: string;
  /** This names the end of the route, if it has a name. */
  goal?: string;
  hasArrived: boolean;
  grounds: (Ground & Pick<Leg, 'crossing'>)[];
  skies: string[];
  passed: Passed[];
}

/** Returns the legs that an entry walked on. With no map, they are all the route's legs so far. */
function legsIn(entry: Entry): Leg[] {
  const [{ journey } = {}] = factsIn(entry, 'journey');
  const [{ through } = {}] = factsIn(entry, 'at');
  const behind = journey?.legs.slice(0, underfoot(journey).leg + 1) ?? [];
  return through ? behind.filter((leg) => through.some((hex) => isSameHex(hex, leg.hex))) : behind;
}

export function marchIn(view: View, entry: Entry): March | undefined {
  const [[marched], [clock]] = [factsIn(entry, 'marched'), factsIn(entry, 'clock')];
  if (!marched || !clock) return undefined;
  const [before, after] = [positionBefore(view.world, entry), positionAfter(view.world, entry)];
  const [{ journey } = {}] = factsIn(entry, 'journey');
  const [legs, last] = [legsIn(entry), journey?.legs.at(-1)];
  const isOver = journey !== undefined && hasArrived(journey);
  // A route that was laid out in legs does not move the party on the map.
  const [start, end] = last?.hex
    ? [before.isPartWay ? undefined : before.hex, isOver ? after.hex : undefined]
    : [];
  return {
    start: clock.from,
    end: clock.time,
    miles: marched.miles,
    from: knownName(view, entry, start),
    to: end ? (knownName(view, entry, end) ?? hexName(end)) : isOver ? journey.goal : undefined,
    goal: knownName(view, entry, last?.meant ?? last?.hex) ?? journey?.goal,
    hasArrived: isOver,
    grounds: legs.length > 0 ? legs : after.ground ? [after.ground] : [],
    passed: factsIn(entry, 'passed').flatMap(({ places }) => places),
    skies: marched.skies ?? marched.trail?.map(({ weather }) => weather) ?? [],
  };
}

/** A march continues a journey unless the clock has been set back, or on by more than a day, since the last. */
export const continues = (last: March, next: March): boolean =>
  !last.hasArrived && next.start >= last.end && next.start - last.end <= DAY;

const walkedIn = (marches: March[]): March[] => marches.filter((march) => march.miles > 0);

/** Returns the day on which a journey's last miles were made. A day's march runs on through the night's camp. */
export function lastDayOf(marches: March[]): number {
  const { start = 0, end = 0, hasArrived: isOver } = walkedIn(marches).at(-1) ?? {};
  return isOver ? dayOf(end - 1) : Math.max(dayOf(start), travelDayOf(end - 1));
}

function lengthWords(marches: March[]): string {
  const [start, end] = [marches[0]?.start ?? 0, walkedIn(marches).at(-1)?.end ?? 0];
  const days = lastDayOf(marches) - dayOf(start) + 1;
  if (days > 1 && end - start >= DAY / 2) return counted(days, 'day');
  const hours = Math.round((end - start) / HOUR);
  return end - start >= DAY / 2 ? 'a day' : hours > 1 ? counted(hours, 'hour') : 'an hour';
}

/** Says what a journey went through, such as "through marshland and forest, partly by road". */
function wayWords(all: March['grounds']): string {
  const grounds = all.filter(({ crossing }) => !crossing);
  const land = grounds.filter(({ terrain }) => terrain !== 'ocean');
  const terrains = new Set(land.map(({ terrain }) => TERRAIN_NAMES[terrain].toLowerCase()));
  const means = new Set(land.flatMap(({ via }) => (via ? VIA_NAMES[via] : [])));
  return joined([
    listed([
      terrains.size && `through ${listed([...terrains])}`,
      land.length < grounds.length && 'over the sea',
    ]),
    means.size && `${land.every(({ via }) => via) ? '' : 'partly '}${listed([...means])}`,
    grounds.length < all.length && 'crossing a river on the way',
  ]);
}

export function journeyHeading(marches: March[]): string {
  const goal = marches.at(-1)?.goal;
  return goal ? `On the way to ${midSentence(goal)}` : 'The marshes';
}

/** Says how far a journey went and between which places, such as "30 miles from Bhakashal to Eelmarket". */
export function journeyWords(marches: March[]): string {
  const [{ from } = {}, { to, goal } = {}] = [marches[0], marches.at(-1)];
  const distance = miles(sum(marches.map((march) => march.miles))).replace(/^0\.5 miles/, 'half a mile');
  const end = to
    ? to === from
      ? 'and back'
      : `to ${midSentence(to)}`
    : goal && `towards ${midSentence(goal)}`;
  return joined([distance, from && `from ${midSentence(from)}`, end], ' ');
}

/** Tells a whole journey in one sentence, and its weather in another. Its first march has made some miles. */
export function journeyHappenings(marches: March[]): Happening[] {
  const walked = walkedIn(marches);
  const detail = joined([
    ` in ${lengthWords(marches)}`,
    wayWords(walked.flatMap(({ grounds }) => grounds)),
    passedWords(marches.flatMap(({ passed }) => passed)),
  ]);
  const told: Happening = { topic: 'travel', verb: 'travelled', what: journeyWords(marches), detail };
  const skies = walked.flatMap((march) => march.skies).map(weatherWords);
  const [first, last] = [skies[0], skies.at(-1)];
  const weather = joined([`The weather was ${first}`, last !== first && `by the end it was ${last}`], '; ');
  return first ? [told, { topic: 'weather', what: `${weather}.` }] : [told];
}
