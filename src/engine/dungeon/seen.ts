import type { Door, Plan } from './plan';

/**
 * What the players have seen: the areas that they have been in, with those areas' stairs and doors, less
 * any secret door that is not found. Areas are indexed afresh, so that no gap tells of what is left out.
 */
export function seenPlan(plan: Plan, visitedAreas: Iterable<number>, foundDoors: Iterable<number>): Plan {
  const [visited, found] = [new Set(visitedAreas), new Set(foundDoors)];
  const indexes = new Map<number, number>();
  const areas = plan.areas.flatMap((area, index) => {
    if (!visited.has(index)) return [];
    indexes.set(index, indexes.size);
    const seen = { ...area };
    delete seen.goal;
    return seen;
  });
  const doors = plan.doors.flatMap((door, index): Door[] => {
    const [near, far] = door.between.flatMap((area) => indexes.get(area) ?? []);
    if (near === undefined || (door.kind === 'secret' && !found.has(index))) return [];
    return [{ ...door, between: [near, far ?? near] }];
  });
  const stairs = plan.stairs.flatMap((flight) => {
    const area = indexes.get(flight.area);
    return area === undefined ? [] : { ...flight, area };
  });
  return { areas, doors, stairs };
}
