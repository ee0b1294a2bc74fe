import { isBarrier, linksOf, wallOf, type Direction, type DoorKind, type Plan } from './plan';
import { entranceOf } from './stairs';

/** A locked door, a portcullis or a secret door in the wall of a room. */
export interface Barrier {
  door: number;
  kind: DoorKind;
  /** This is the room on the entrance's side of it or, if that side is a corridor, the room beyond. */
  room: number;
  wall: Direction;
  /** The room on its far side, if that is not a corridor. */
  beyond?: number;
  /** The rooms whose `order` is less than this can be reached without passing it. */
  reachedBefore: number;
}

export interface WayIn {
  /** For each room that can be reached, how many are reached before it, and the one that leads to it. */
  rooms: Map<number, { order: number; from?: number }>;
  barriers: Barrier[];
}

/**
 * Explores a plan from its entrance, passing a barrier only when there is nowhere else to go, and secret doors
 * last of all. With no plan, each of the `count` rooms leads to the next.
 */
export function wayIn(plan: Plan, count: number): WayIn {
  const way: WayIn = { rooms: new Map(), barriers: [] };
  if (plan.areas.length === 0) {
    for (let order = 0; order < count; order++) way.rooms.set(order + 1, { order, from: order || undefined });
    return way;
  }
  const links = linksOf(plan);
  /** Holds, for each area reached, the last room on the way to it, which may be the area itself. */
  const lastRooms = new Map<number, number | undefined>();
  const met = new Set<number>();
  const waiting: Record<'locks' | 'secrets', { door: number; near: number; far: number }[]> = {
    locks: [],
    secrets: [],
  };
  function explore(start: number, before?: number): void {
    const queue = [{ area: start, from: before }];
    for (const { area, from } of queue) {
      if (lastRooms.has(area)) continue;
      const room = plan.areas[area]?.room;
      lastRooms.set(area, room ?? from);
      if (room) way.rooms.set(room, { order: way.rooms.size, from });
      for (const { door, at, to } of links[area] ?? []) {
        if (met.has(door)) continue;
        met.add(door);
        if (isBarrier(at))
          waiting[at.kind === 'secret' ? 'secrets' : 'locks'].push({ door, near: area, far: to });
        else queue.push({ area: to, from: room ?? from });
      }
    }
  }
  explore(entranceOf(plan));
  for (let next; (next = waiting.locks.shift() ?? waiting.secrets.shift());) {
    const { door, near, far } = next;
    const [at, beside] = [plan.doors[door], [plan.areas[near], plan.areas[far]].find((area) => area?.room)];
    if (at && beside?.room) {
      const wall = wallOf(beside, at);
      const [beyond, reachedBefore] = [plan.areas[far]?.room, way.rooms.size];
      way.barriers.push({ door, kind: at.kind, room: beside.room, wall, beyond, reachedBefore });
    }
    explore(far, lastRooms.get(near));
  }
  return way;
}
