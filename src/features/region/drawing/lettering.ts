import type { Point } from '../../../engine/region';
import type { Frame } from './geometry';
import { inTwoLines, oneLine, shortened, textWidth } from './text-size';

export interface Wanted {
  at: Point;
  /** The radius of the symbol that the name labels. */
  radius: number;
  name: string;
  size: number;
}

/** A name in its place. Its lines are set towards its symbol, since the box may be wider than they are. */
export interface Lettered extends Frame {
  lines: string[];
  anchor: 'start' | 'middle' | 'end';
}

/** These are multiples of the font size. */
export const LINE_HEIGHT = 1.15;
const WIDTHS = { most: 13, cramped: 6.5 };

export const overlaps = (a: Frame, b: Frame): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const boxAround = ({ x, y }: Point, radius: number): Frame => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

const isWithin = (box: Frame, frame: Frame): boolean =>
  box.x >= frame.x &&
  box.y >= frame.y &&
  box.x + box.width <= frame.x + frame.width &&
  box.y + box.height <= frame.y + frame.height;

/** Returns the places where these lines could stand, best first: under, over, beside, then at the corners. */
function placesFor({ at, radius, size }: Wanted, lines: string[], frame: Frame): Lettered[] {
  const [width, height] = [Math.max(...lines.map(textWidth)) * size, lines.length * size * LINE_HEIGHT];
  const gap = radius + 0.5;
  const centred = Math.max(frame.x + 2, Math.min(at.x - width / 2, frame.x + frame.width - width - 2));
  const [under, over, level] = [at.y + gap, at.y - gap - height, at.y - height / 2];
  const [right, left] = [at.x + gap, at.x - gap - width];
  return [
    { x: centred, y: under },
    { x: centred, y: over },
    ...[level, at.y, at.y - height].flatMap((y) => [right, left].map((x) => ({ x, y }))),
    ...[under, over].flatMap((y) => [at.x - radius, at.x + radius - width].map((x) => ({ x, y }))),
  ].map(({ x, y }) => ({
    x,
    y,
    width,
    height,
    lines,
    anchor: x === centred ? 'middle' : x + width / 2 > at.x ? 'start' : 'end',
  }));
}

/**
 * Places each name by its symbol, in order, clear of all symbols, other names and `obstacles`. It also keeps
 * off `ways` if it can. A name with little room is shortened, and one with none is left out.
 */
export function letter(
  names: readonly Wanted[],
  frame: Frame,
  obstacles: readonly Frame[],
  ways: readonly Frame[],
): (Lettered | undefined)[] {
  const taken = [...obstacles, ...names.map(({ at, radius }) => boxAround(at, radius))];
  return names.map((wanted) => {
    const text = oneLine(wanted.name);
    if (!text) return undefined;
    const reach = boxAround(wanted.at, wanted.radius + (WIDTHS.most + 1) * wanted.size);
    const near = taken.filter((other) => overlaps(reach, other));
    const freeFor = (lines: string[]): Lettered[] =>
      placesFor(wanted, lines, frame).filter(
        (box) => isWithin(box, frame) && !near.some((other) => overlaps(box, other)),
      );
    const whole = [
      ...(textWidth(text) <= WIDTHS.most ? freeFor([text]) : []),
      ...freeFor(inTwoLines(text, WIDTHS.most)),
    ];
    const place =
      whole.find((box) => !ways.some((way) => overlaps(box, way))) ??
      whole[0] ??
      freeFor(inTwoLines(text, WIDTHS.cramped))[0] ??
      freeFor([shortened(text, WIDTHS.cramped)])[0];
    if (place) taken.push(place);
    return place;
  });
}
