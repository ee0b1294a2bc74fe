import { middleOf, STEPS, type Area, type Box, type Square } from './plan';
import { anyDoor, type Site } from './site';

type Step = readonly [number, number];

const WAYS: Step[] = Object.values(STEPS);
/** Room sides are mostly odd lengths, so that a wall has a middle square for its door. */
const SIDES = [3, 3, 3, 3, 4, 4, 5, 5, 5, 5, 6, 7];
const FRAME_SQUARES_A_ROOM = 52;
const FAILURES_BEFORE_WIDENING = 150;

/** A room and the corridors to it. `corridors` holds their lengths, and `turn` the way they bend. */
interface Wing {
  corridors: number[];
  turn: number;
  wide: number;
  deep: number;
}

function anyWing(site: Site): Wing {
  const isHall = site.oneIn(12);
  const wide = isHall ? site.any([5, 7]) : site.any(SIDES);
  const deep = isHall ? site.any([7, 9]) : site.oneIn(4) ? wide : site.any(SIDES);
  const corridors = Array.from({ length: site.any([0, 0, 0, 1, 1, 2, 2]) }, () => site.between(2, 5));
  return { corridors, turn: site.any([-1, 1]), wide, deep };
}

/** The box that lies beyond a door, centred on it. */
function beyond({ x, y }: Square, [dx, dy]: Step, wide: number, deep: number): Box {
  const start = (at: number, step: number): number => (step ? at + (step > 0 ? 1 : -deep) : at - (wide >> 1));
  return { x: start(x, dx), y: start(y, dy), w: dx ? deep : wide, h: dx ? wide : deep };
}

/** Returns a square in the wall that faces the given way. `along` is its place on that wall, from 0 to 1. */
function inWall({ x, y, w, h }: Box, [dx, dy]: Step, along: number): Square {
  const place = (at: number, size: number, step: number): number =>
    step ? at + (step > 0 ? size : -1) : at + Math.floor(size * along);
  return { x: place(x, w, dx), y: place(y, h, dy) };
}

/** Digs a wing if every part of it fits, and returns whether it did. */
function dig(site: Site, frame: Box, from: number, door: Square, way: Step, wing: Wing): boolean {
  const parts: [Square, Area][] = [];
  for (const [index, length] of wing.corridors.entries()) {
    parts.push([door, beyond(door, way, 1, length)]);
    const [dx, dy] = way;
    if (index + 1 < wing.corridors.length) way = [dy * wing.turn, dx * wing.turn];
    door = { x: door.x + dx * length + way[0], y: door.y + dy * length + way[1] };
  }
  parts.push([door, { ...beyond(door, way, wing.wide, wing.deep), room: 1 }]);
  const fits = ([at, box]: [Square, Box]): boolean =>
    box.x >= frame.x &&
    box.y >= frame.y &&
    box.x + box.w <= frame.x + frame.w &&
    box.y + box.h <= frame.y + frame.h &&
    site.isRock(box) &&
    site.takesDoor(at);
  if (!parts.every(fits)) return false;
  for (const [at, area] of parts) {
    const to = site.areas.push(area) - 1;
    site.join(from, to, at, anyDoor(site));
    from = to;
  }
  return true;
}

/**
 * Grows a tree of rooms from the entrance, inside a frame shaped for a screen or half a page. Every room gets
 * the number 1 for now, and `layOut` numbers them later.
 */
export function digRooms(site: Site, rooms: number): void {
  const h = Math.ceil(Math.sqrt((rooms * FRAME_SQUARES_A_ROOM) / 1.45)) + 1;
  const frame = { x: 0, y: 0, w: Math.ceil(h * 1.45), h };
  site.areas.push({ x: 0, y: Math.floor(middleOf(frame).y) - 2, w: site.any([3, 4, 5]), h: 5, room: 1 });
  for (let dug = 1, failures = 0; dug < rooms;) {
    // Half the attempts start from a recent area, where there is most space. The rest can fill older gaps.
    const last = site.areas.length - 1;
    const from = site.between(site.oneIn(2) ? Math.max(0, last - 8) : 0, last);
    const area = site.areas[from] as Area;
    const [way, wing] = [site.any(WAYS), anyWing(site)];
    const along = site.oneIn(4) ? site.between(0, 9) / 10 : 0.5;
    if (dig(site, frame, from, inWall(area, way, along), way, wing)) {
      failures = 0;
      // Try the same wing on the opposite wall, because symmetry makes the level look designed.
      const back: Step = [-way[0], -way[1]];
      if (
        ++dug < rooms &&
        dig(site, frame, from, inWall(area, back, along), back, { ...wing, turn: -wing.turn })
      )
        dug++;
    } else if (++failures % FAILURES_BEFORE_WIDENING === 0) {
      if (frame.w < frame.h * 1.45) frame.w++;
      else frame.y -= ++frame.h % 2;
    }
  }
}
