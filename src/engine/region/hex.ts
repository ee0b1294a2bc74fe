/** A hex's position, counted from [1, 1]. Hexes have flat tops, and odd columns sit half a hex higher. */
export type Hex = [column: number, row: number];

/** A position measured in lengths of a hex's side. `y` increases to the south. */
export interface Point {
  x: number;
  y: number;
}

/** The most columns or rows: a label has two digits for each. */
export const MOST_ACROSS = 99;

/** A hex's height from one flat edge to the other, in lengths of its side. */
export const HEX_HEIGHT = Math.sqrt(3);

/** Returns a hex's four-digit label, such as "0906" for column 9, row 6. */
export const labelOf = (hex: Hex): string => hex.map((part) => String(part).padStart(2, '0')).join('');

export const isSameHex = (a: Hex | undefined, b: Hex | undefined): boolean =>
  a !== undefined && a[0] === b?.[0] && a[1] === b[1];

/** Returns a unique number below `KEYS` for any hex on a map or just off its edge. */
export const keyOf = (hex: Hex): number => hex[0] * 128 + hex[1];
export const hexOf = (key: number): Hex => [key >> 7, key & 127];
export const KEYS = 128 * (MOST_ACROSS + 2);

/** Returns the six neighbours clockwise from the north, whether or not they are on the map. */
export function neighboursOf([x, y]: Hex): Hex[] {
  const upper = y - (x & 1);
  return [
    [x, y - 1],
    [x + 1, upper],
    [x + 1, upper + 1],
    [x, y + 1],
    [x - 1, upper + 1],
    [x - 1, upper],
  ];
}

const halvesDown = (hex: Hex): number => 2 * hex[1] - (hex[0] & 1);

export function hexesApart(a: Hex, b: Hex): number {
  const across = Math.abs(a[0] - b[0]);
  return across + Math.max(0, (Math.abs(halvesDown(a) - halvesDown(b)) - across) / 2);
}

export const centreOf = (hex: Hex): Point => ({ x: hex[0] * 1.5, y: (halvesDown(hex) * HEX_HEIGHT) / 2 });

const POINTS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** Returns the nearest of the eight points of the compass to the direction from one hex to another. */
export function compassPoint(from: Hex, to: Hex): string {
  const [a, b] = [centreOf(from), centreOf(to)];
  return POINTS[(Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 4) / Math.PI) + 8) % 8] as string;
}

const least = (hexes: Hex[], measure: (hex: Hex) => number): Hex =>
  hexes.reduce((best, hex) => (measure(hex) < measure(best) ? hex : best));

export function hexAt({ x, y }: Point): Hex {
  const near: Hex = [Math.round(x / 1.5), Math.round(y / HEX_HEIGHT)];
  return least([near, ...neighboursOf(near)], (hex) => Math.hypot(centreOf(hex).x - x, centreOf(hex).y - y));
}

/**
 * Returns a line of hexes, including both ends. Each step goes to the neighbour nearest the end, and a tie
 * goes to the one that is not above the top row.
 */
export function lineBetween(from: Hex, to: Hex): Hex[] {
  const away = (hex: Hex): number =>
    3 * (hex[0] - to[0]) ** 2 + (halvesDown(hex) - halvesDown(to)) ** 2 + (hex[1] < 1 ? 0.5 : 0);
  const line = [from];
  for (let at = from, left = hexesApart(from, to); left > 0; left--)
    line.push((at = least(neighboursOf(at), away)));
  return line;
}

export type Side = 'left' | 'right';

/** Returns the hex that a lost party enters instead of `to` (S82). It may be off the map or in the sea. */
export function besideStep(from: Hex, to: Hex, side: Side): Hex {
  const around = neighboursOf(from);
  const meant = around.findIndex((hex) => isSameHex(hex, to));
  if (meant < 0) throw new RangeError(`${labelOf(to)} is not next to ${labelOf(from)}.`);
  return around[(meant + (side === 'left' ? 5 : 1)) % 6] as Hex;
}
