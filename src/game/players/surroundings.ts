import { exitsOf, sizeInWords } from '../../engine/dungeon';
import { capital, joined, type View } from '../core';
import { DOOR_NAMES, levelOf, roomLook } from '../dungeon';
import { seenFurnishing, seenLevel } from './level-map';

export interface Surroundings {
  room?: number;
  headline: string;
  /** These give what was read aloud on entering, and its size and its ways out where the level has a plan. */
  look: string[];
}

/** Describes an area from the players' own map and what they saw on entering, so that it gives nothing away. */
export function surroundingsOf(view: View, site: string, area: number): Surroundings | undefined {
  const level = levelOf(view, site);
  if (!level) return undefined;
  const { room } = level.plan.areas[area] ?? {};
  if (!room) return { headline: 'A passage', look: [] };
  const sights = view.world.dungeon.sights.get(site);
  const headline = capital(roomLook(seenFurnishing(level, sights, room)));
  const aloud = sights?.[room]?.aloud ?? '';
  const plan = seenLevel(view, site)?.plan;
  const index = plan?.areas.findIndex((seen) => seen.room === room) ?? -1;
  const box = plan?.areas[index];
  if (!plan || !box) return { room, headline, look: [aloud].filter(Boolean) };
  const ways = [
    ...exitsOf(plan, index).map(({ direction, kind }) => `${DOOR_NAMES[kind]} ${direction}`),
    ...plan.stairs.flatMap((flight) => (flight.area === index ? `stairs ${flight.way}` : [])),
  ];
  return { room, headline, look: [aloud, sizeInWords(box), capital(joined(ways))].filter(Boolean) };
}
