import { dayOf } from '../../../engine/common';
import type { Entry, View } from '../../core';
import type { PlayersRow } from '../log';
import { positionAfter, type Position } from '../positions';
import { deathsTakenBack } from './fights';
import type { Happening } from './happening';
import { continues, marchIn, type March } from './journeys';
import { headingOf, placeAt, placeOf, type Place } from './places';
import { withRestsJoined } from './rests';
import { rowHappenings, type Telling } from './rows';

/** A chapter is one day in one place, or one journey however many days it took. */
export interface Chapter {
  day: number;
  /** This is absent if nothing says where the party was. */
  place?: Place;
  /** This is empty unless the chapter is a journey. */
  marches: March[];
  happenings: (Happening & { time: number })[];
}

/** A party that leaves a dungeon for no known place must not stay under the dungeon's heading. */
const ABOVE_GROUND: Place = { kind: 'town', name: 'Above ground' };

const isSamePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  (a && headingOf(a)) === (b && headingOf(b));

/** Tests whether a row belongs to a journey: it has not ended, and the row is neither in a ward nor below. */
function isOnJourney({ marches }: Chapter, place: Place | undefined, march: March | undefined): boolean {
  const last = marches.at(-1);
  if (!last || place?.kind !== 'outdoors') return false;
  return march ? continues(last, march) : !last.hasArrived;
}

/** Sorts what the players know of some entries by day and place. */
export function chaptersOf(view: View, entries: readonly Entry[], rows: PlayersRow[]): Chapter[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const telling: Telling = { view, described: new Set(), untold: deathsTakenBack(entries) };
  const chapters: Chapter[] = [];
  let before: { position?: Position; place?: Place } = {};
  for (const row of withRestsJoined(rows, byId)) {
    const entry = byId.get(row.id);
    if (!entry) continue;
    const [position, open] = [positionAfter(view.world, entry), chapters.at(-1)];
    const here = placeAt(view, entry, position) ?? (open?.place && ABOVE_GROUND);
    // A row with no place of its own takes that of the row before it, unless the party has moved since.
    const place = placeOf(view, entry) ?? (position === before.position ? before.place : here);
    const march = row.prepared ? undefined : marchIn(view, entry);
    // One who has just come out of a dungeon is no longer in it.
    before = { position, place: entry.move === 'delve' ? here : place };

    let chapter = open;
    if (open && isOnJourney(open, place, march)) open.marches.push(...(march ? [march] : []));
    else if (march?.miles) chapter = { day: dayOf(march.start), place, marches: [march], happenings: [] };
    else if (
      !open ||
      open.marches.length > 0 ||
      open.day !== dayOf(row.time) ||
      !isSamePlace(open.place, place)
    )
      chapter = { day: dayOf(row.time), place, marches: [], happenings: [] };
    if (chapter && chapter !== open) chapters.push(chapter);
    chapter?.happenings.push(
      ...rowHappenings(telling, entry, row).map((told) => ({ ...told, time: row.time })),
    );
  }
  return chapters;
}
