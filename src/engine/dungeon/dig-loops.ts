import type { Box, Square } from './plan';
import { anyDoor, type Site } from './site';

const ROOMS_A_LOOP = 3.6;
const LONGEST_GAP = 8;

interface Gap {
  a: number;
  b: number;
  doors: [Square, Square];
  /** This is absent when the areas are only one square apart, so that a single door joins them. */
  corridor?: Box;
}

/** Plans a passage from `a` to `b`, which must lie east or south of it. Returns undefined if none fits. */
function gapBetween(a: Box, b: Box): Omit<Gap, 'a' | 'b'> | undefined {
  const isEast = b.x > a.x + a.w;
  if (b.x > a.x + a.w + LONGEST_GAP || b.y > a.y + a.h + LONGEST_GAP || b.x + b.w <= a.x || b.y + b.h <= a.y)
    return undefined;
  const [along, long, across, wide] = isEast
    ? (['x', 'w', 'y', 'h'] as const)
    : (['y', 'h', 'x', 'w'] as const);
  const start = a[along] + a[long];
  const length = b[along] - start;
  const [low, high] = [Math.max(a[across], b[across]), Math.min(a[across] + a[wide], b[across] + b[wide])];
  if (low >= high || length < 1 || length === 2 || length === 3) return undefined;
  const line = (low + high - 1) >> 1;
  const at = (step: number): Square => (isEast ? { x: start + step, y: line } : { x: line, y: start + step });
  const corridor = length > 1 ? { ...at(1), w: 1, h: 1, [long]: length - 2 } : undefined;
  return { doors: [at(0), at(length - 1)], corridor };
}

/** Adds loops by joining facing areas that are many doors apart. Every third such passage is secret. */
export function digLoops(site: Site, rooms: number): void {
  const gaps: Gap[] = [];
  site.areas.forEach((one, a) =>
    site.areas.forEach((other, b) => {
      const gap = gapBetween(one, other);
      if (gap) gaps.splice(site.between(0, gaps.length), 0, { a, b, ...gap });
    }),
  );
  let loops = 0;
  for (const near of [6, 3, 2]) {
    for (const { a, b, doors, corridor } of gaps) {
      if (loops >= Math.round(rooms / ROOMS_A_LOOP)) return;
      if (site.doorsFrom(a, near).has(b)) continue;
      if (!doors.every((door) => site.takesDoor(door)) || (corridor && !site.isRock(corridor))) continue;
      const from = corridor ? site.areas.push(corridor) - 1 : a;
      if (corridor) site.join(a, from, doors[0], anyDoor(site));
      site.join(from, b, doors[1], loops++ % 3 === 1 ? 'secret' : anyDoor(site));
    }
  }
}
