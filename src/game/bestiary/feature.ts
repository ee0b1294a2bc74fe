import { addToHistory, heldIn, type Entry, type EntryId, type Feature, type World } from '../core';
import type { Band } from '../creatures';
import { FOES, WANDERER } from './by-name';

/** One time that the party met a page's creature. `place` is absent if only a fight tells of it. */
export interface Sighting {
  entry: EntryId;
  band: string;
  time: number;
  place?: string;
  count: number;
}

declare module '../core/extensions' {
  interface World {
    /** Lists the meetings with each creature, by the id of its page. */
    bestiary: { sightings: Map<string, Sighting[]> };
  }
}

function recordSightings(
  { bestiary: { sightings } }: World,
  bands: Band[],
  entry: Entry,
  place?: string,
): void {
  for (const { page, id: band, hitPoints } of bands) {
    if (!page || sightings.get(page)?.some((earlier) => earlier.band === band)) continue;
    const { id, partOf = id, time } = entry;
    addToHistory(sightings, page, { entry: partOf, band, time, place, count: hitPoints.length });
  }
}

/** Returns the bands that an entry meets: its own, or those of the room that it enters. */
const bandsMetIn = (entry: Entry): Band[] => [
  ...heldIn(entry, 'band').filter(({ room, beyond }) => !room && !beyond),
  ...heldIn(entry, 'visit').flatMap(({ met, others = [] }) => (met ? [met, ...others] : [])),
];

const recordFighters = (world: World, { sides }: { sides: { band: Band }[] }, entry: Entry): void =>
  recordSightings(
    world,
    sides.map(({ band }) => band),
    entry,
  );

export const bestiaryFeature: Feature = {
  version: 1,
  initialState: () => ({ bestiary: { sightings: new Map() } }),
  moves: [FOES, WANDERER],
  listeners: {
    met: (world, _, entry) => recordSightings(world, bandsMetIn(entry), entry, entry.display.place),
    fightBegan: recordFighters,
    joined: recordFighters,
  },
};
