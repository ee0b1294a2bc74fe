import { digLoops } from './dig-loops';
import { digRooms } from './dig-rooms';
import {
  middleOf,
  stepsApart,
  walkingOrder,
  type Area,
  type Link,
  type Plan,
  type Shape,
  type Square,
} from './plan';
import { Site } from './site';

const ROOMS_A_HIDDEN_ROOM = 14;

const cornersOf = ({ x, y, w, h }: Area): Square[] =>
  [x, x + w - 1].flatMap((x) => [y, y + h - 1].map((y) => ({ x, y })));

const isClear = (square: Square, links: Link[]): boolean =>
  links.every(({ at }) => stepsApart(at, square) > 1);

/** Picks a room's shape, or undefined for a rectangle. Corners are cut only if that removes no door. */
function shapeFor(site: Site, area: Area, links: Link[]): Shape | undefined {
  const { x, y } = middleOf(area);
  const isCentred = area.w === area.h && links.every(({ at }) => at.x === x || at.y === y);
  if (isCentred && (area.w > 3 || site.oneIn(4))) return 'round';
  if (Math.min(area.w, area.h) < 4 || !cornersOf(area).every((corner) => isClear(corner, links)))
    return undefined;
  return site.any([
    undefined,
    undefined,
    'octagon',
    'octagon',
    area.w > 4 && area.h > 4 ? 'cross' : undefined,
  ]);
}

/** Generates a level's plan from a seed, and shifts it so that its stairs up are on `entrance`. */
export function layOut(seed: string, count: number, entrance?: Square): Plan {
  const site = new Site(seed);
  digRooms(site, count);
  digLoops(site, count);
  const plan: Plan = { areas: site.areas, doors: site.doors, stairs: [] };
  const far = site.doorsFrom(0);
  const rooms = plan.areas
    .map((area, index) => ({ area, index, links: site.links[index] ?? [], far: far.get(index) ?? 0 }))
    .filter(({ area }) => area.room);
  type Placed = (typeof rooms)[number];
  const best = (score: (room: Placed) => number): Placed =>
    rooms.reduce((a, b) => (score(b) > score(a) ? b : a));

  const first = best(({ far }) => -far);
  const goal = best(({ area, far }) => Math.min(area.w, area.h) ** 2 * far);
  const last = best((room) => (room === goal ? 0.5 : room.far));
  if (goal !== first) goal.area.goal = true;
  for (const [{ area, index, links }, way] of [
    [first, 'up'],
    [last, 'down'],
  ] as const) {
    const free = cornersOf(area).filter((corner) => plan.stairs.every((other) => stepsApart(other, corner)));
    const clear = free.filter((corner) => isClear(corner, links));
    plan.stairs.push({ area: index, way, ...site.any(clear.length > 0 ? clear : free) });
  }

  let hidden = Math.floor(count / ROOMS_A_HIDDEN_ROOM);
  for (const room of rooms) {
    if (room === first || room === last) continue;
    const shape = shapeFor(site, room.area, room.links);
    if (shape) room.area.shape = shape;
    const [only, another] = room.links;
    if (only && !another && room !== goal && site.oneIn(4) && hidden-- > 0) only.at.kind = 'secret';
  }

  let number = 0;
  for (const index of walkingOrder(plan, 0)) {
    const area = plan.areas[index];
    if (area?.room) area.room = ++number;
  }

  const up = plan.stairs[0] as Square;
  const [east, south] = entrance ? [entrance.x - up.x, entrance.y - up.y] : [0, 0];
  for (const part of [...plan.areas, ...plan.doors, ...plan.stairs]) {
    part.x += east;
    part.y += south;
  }
  return plan;
}
