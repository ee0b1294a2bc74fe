import type { Area } from '../../../engine/dungeon';
import { centreOf, noise, UNIT } from './outline';

/** Hatching is in tenths of the drawing's unit: whole numbers are much quicker to write and to parse. */
export const FINE = 10;

const fine = (value: number): number => Math.round(value * FINE) | 0;

const SPACING = 5;
const REACH = 6;
/** Hatching is split into paths this many tufts across, so that repainting a room need not stroke it all. */
const BATCH = 32;

/** How far a point is outside an area's wall. */
function outside(area: Area, x: number, y: number): number {
  const centre = centreOf(area);
  const [dx, dy, w, h] = [
    Math.abs(x - centre.x),
    Math.abs(y - centre.y),
    (area.w * UNIT) / 2,
    (area.h * UNIT) / 2,
  ];
  if (area.shape === 'round') return (Math.hypot(dx / w, dy / h) - 1) * Math.min(w, h);
  const [east, south] = [dx - w, dy - h];
  const box = east > 0 && south > 0 ? Math.hypot(east, south) : Math.max(east, south);
  if (area.shape === 'octagon') return Math.max(box, (east + south + UNIT) / Math.SQRT2);
  return area.shape === 'cross' ? Math.max(box, Math.min(east, south) + UNIT) : box;
}

/** Returns the path for one tuft of hatching: three short strokes, angled across those of its neighbours. */
function tuft(column: number, row: number): string {
  const jitter = (salt: number): number => noise(column, row, salt) - 0.5;
  const [x, y] = [column * SPACING + jitter(1) * 1.6, row * SPACING + jitter(2) * 1.6];
  const angle = ((column + row) & 1) * (Math.PI / 2) + Math.PI / 4 + jitter(3) * 1.3;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let path = '';
  for (const side of [-1.5, 0, 1.5]) {
    const half = 2.4 + jitter(7 + side * 2);
    path += `M${fine(x - sin * side - cos * half)} ${fine(y + cos * side - sin * half)}l${fine(2 * cos * half)} ${fine(2 * sin * half)}`;
  }
  return path;
}

/** Returns the hatching that shows the rock around the floors, as a few SVG paths. */
export function hatchingOf(floors: Area[]): string[] {
  const done = new Set<number>();
  const batches = new Map<number, string>();
  const span = (start: number, size: number): [number, number] => [
    Math.ceil((start * UNIT - REACH) / SPACING),
    Math.floor(((start + size) * UNIT + REACH) / SPACING),
  ];
  for (const floor of floors) {
    const [[left, right], [top, foot]] = [span(floor.x, floor.w), span(floor.y, floor.h)];
    for (let column = left; column <= right; column++)
      for (let row = top; row <= foot; row++) {
        const far = outside(floor, column * SPACING, row * SPACING);
        if (far < -0.5 || far > REACH || done.size === done.add(column * 1e5 + row).size) continue;
        const batch = Math.floor(column / BATCH) * 1e5 + Math.floor(row / BATCH);
        batches.set(batch, (batches.get(batch) ?? '') + tuft(column, row));
      }
  }
  return [...batches.values()];
}
