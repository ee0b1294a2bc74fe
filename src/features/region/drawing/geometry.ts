import { centreOf, HEX_HEIGHT, hexAt, keyOf, type Hex, type Point } from '../../../engine/region';

/** A hex's side, in the drawing's units. */
export const SIDE = 20;
export const HALF_HEIGHT = (SIDE * HEX_HEIGHT) / 2;

export interface Frame extends Point {
  width: number;
  height: number;
}

export function middleOf(hex: Hex): Point {
  const { x, y } = centreOf(hex);
  return { x: x * SIDE, y: y * SIDE };
}

export const short = (value: number): number => Math.round(value * 10) / 10;
export const xy = ({ x, y }: Point): string => `${short(x)} ${short(y)}`;
export const halfway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** The corners run clockwise, so that the side from corner n to the next faces neighbour n. */
const CORNERS = [-0.5, 0.5, 1, 0.5, -0.5, -1].map((east, index) => ({
  x: east * SIDE,
  y: ([-1, -1, 0, 1, 1, 0][index] ?? 0) * HALF_HEIGHT,
}));

export function cornerOf(middle: Point, index: number): string {
  const { x, y } = CORNERS[index % 6] as Point;
  return xy({ x: middle.x + x, y: middle.y + y });
}

const SLANT = HALF_HEIGHT.toFixed(2);
/** The path from a hex's first corner along the sides that face north, north-east and south-east. */
export const NEAR_SIDES = `h${SIDE}l${SIDE / 2} ${SLANT}-${SIDE / 2} ${SLANT}`;
export const ALL_SIDES = `${NEAR_SIDES}h-${SIDE}l-${SIDE / 2}-${SLANT}z`;

export const outlineOf = (hex: Hex): string => `M${cornerOf(middleOf(hex), 0)}${ALL_SIDES}`;

/** Returns a repeatable number from −1 to 1 for a hex, so that editing one hex does not shift the others. */
export function wobble(hex: Hex, salt: number): number {
  let word = Math.imul(keyOf(hex) * 64 + salt + 1, 0x9e3779b1);
  word = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
  return Math.imul(word ^ (word >>> 13), 0xc2b2ae35) / 2 ** 31;
}

/** Returns the hexes furthest west, east, north and south, which are enough to compute the frame. */
export function outermostOf(hexes: readonly Hex[]): Hex[] {
  const middles = hexes.map(middleOf);
  return (['x', 'y'] as const).flatMap((axis) => {
    const all = middles.map((middle) => middle[axis]);
    return [Math.min(...all), Math.max(...all)].flatMap((end) => hexes.slice(all.indexOf(end)).slice(0, 1));
  });
}

/** The frame's minimum size, which stops a few hexes from being enlarged to fill the window. */
const LEAST = { width: 18 * SIDE, height: 12 * SIDE };
const MARGIN = 8;

/** Returns a frame around only the given hexes, so that the players' map does not reveal its true size. */
export function frameOf(hexes: readonly Hex[], isClose = false): Frame {
  const middles = (hexes.length > 0 ? hexes : [[1, 1] as Hex]).map(middleOf);
  const span = (axis: keyof Point, reach: number, least: number): [number, number] => {
    const all = middles.map((middle) => middle[axis]);
    const [low, high] = [Math.min(...all), Math.max(...all)];
    const size = Math.max(isClose ? least * 0.6 : least, high - low + 2 * (reach + MARGIN));
    return [short((low + high - size) / 2), short(size)];
  };
  const [[x, width], [y, height]] = [span('x', SIDE, LEAST.width), span('y', HALF_HEIGHT, LEAST.height)];
  return { x, y, width, height };
}

/** Returns the drawing's origin and scale in window coordinates, after any pan and zoom. */
function placeOf(svg: SVGSVGElement): Point & { scale: number } {
  const [x = 0, y = 0, width = 1, height = 1] = (svg.getAttribute('viewBox') ?? '').split(' ').map(Number);
  const box = svg.getBoundingClientRect();
  const scale = Math.min(box.width / width, box.height / height);
  return {
    x: box.x + box.width / 2 - (x + width / 2) * scale,
    y: box.y + box.height / 2 - (y + height / 2) * scale,
    scale,
  };
}

export function hexUnder(svg: SVGSVGElement, pointer: { clientX: number; clientY: number }): Hex {
  const { x, y, scale } = placeOf(svg);
  return hexAt({ x: (pointer.clientX - x) / scale / SIDE, y: (pointer.clientY - y) / scale / SIDE });
}

/** Returns a hex's middle in window coordinates, which is what `reveal` on `PanZoom` takes. */
export function windowPointOf(svg: SVGSVGElement, hex: Hex): Point {
  const [{ x, y, scale }, middle] = [placeOf(svg), middleOf(hex)];
  return { x: x + middle.x * scale, y: y + middle.y * scale };
}
