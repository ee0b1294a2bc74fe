import { exitsOf, sizeInWords } from '../../engine/dungeon';
import { capital, joined, type View } from '../core';
import { DOOR_NAMES, levelOf, roomLook } from '../dungeon';
import { seenFurnishing, seenLevel } from './level-map';

export interface Surroundings {
  room?: number;
  headline: string;
  /** These give its size and its ways out, where the level has a plan. */
  look: string[];
}

/** Describes an area from the players' own map, so that it can tell them nothing that the map does not. */
export function surroundingsOf(view: View, site: string, area: number): Surroundings | undefined {
  const level = levelOf(view, site);
  if (!level) return undefined;
  const { room } = level.plan.areas[area] ?? {};
  if (!room) return { headline: 'A passage', look: [] };
  const headline = capital(roomLook(seenFurnishing(level, view.world.dungeon.sights.get(site), room)));
  const plan = seenLevel(view, site)?.plan;
  const index = plan?.areas.findIndex((seen) => seen.room === room) ?? -1;
  const box = plan?.areas[index];
  if (!plan || !box) return { room, headline, look: [] };
  const ways = [
    ...exitsOf(plan, index).map(({ direction, kind }) => `${DOOR_NAMES[kind]} ${direction}`),
    ...plan.stairs.flatMap((flight) => (flight.area === index ? `stairs ${flight.way}` : [])),
  ];
  return { room, headline, look: [sizeInWords(box), capital(joined(ways))].filter(Boolean) };
}
