import {
  holds,
  middleOf,
  STEPS,
  wallOf,
  type Area,
  type Box,
  type Plan,
  type Square,
} from '../../../engine/dungeon';

/** The width of one map square in SVG units. */
export const UNIT = 10;

export const round = (value: number): number => Math.round(value * 10) / 10;

/** The middle of a square, or of a box, in the drawing's units. */
export function centreOf(part: Square | Box): Square {
  const { x, y } = 'w' in part ? middleOf(part) : part;
  return { x: (x + 0.5) * UNIT, y: (y + 0.5) * UNIT };
}

/** Returns a repeatable number from 0 to 1 for a position, so that the players' map matches the referee's. */
export function noise(x: number, y: number, salt: number): number {
  const mixed = Math.imul(x * 7919 + y * 104729 + salt * 1299709, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

export const squareBox = ({ x, y }: Square): Box => ({ x, y, w: 1, h: 1 });

/** Returns an area's outline as a path. All run clockwise, so that overlapping ones fill as one shape. */
export function outlineOf(area: Area): string {
  const [x, y, w, h] = [area.x * UNIT, area.y * UNIT, area.w * UNIT, area.h * UNIT];
  const [u, across, down] = [UNIT, w - 2 * UNIT, h - 2 * UNIT];
  switch (area.shape) {
    case 'round':
      return `M${x} ${y + h / 2}a${w / 2} ${h / 2} 0 0 1 ${w} 0a${w / 2} ${h / 2} 0 0 1 ${-w} 0z`;
    case 'octagon':
      return `M${x + u} ${y}h${across}l${u} ${u}v${down}l${-u} ${u}h${-across}l${-u} ${-u}v${-down}z`;
    case 'cross':
      return `M${x + u} ${y}h${across}v${u}h${u}v${down}h${-u}v${u}h${-across}v${-u}h${-u}v${-down}h${u}z`;
    default:
      return `M${x} ${y}h${w}v${h}h${-w}z`;
  }
}

/** The step out of `area` through the wall that a square is in. */
export const stepOut = (area: Box, square: Square): readonly [number, number] => STEPS[wallOf(area, square)];

/** Returns a transform that moves a symbol to a square and turns its north side to the nearest wall. */
export function placedOn(square: Square, area: Box): string {
  const { x, y } = centreOf(square);
  return `translate(${x} ${y}) rotate(${Object.keys(STEPS).indexOf(wallOf(area, square)) * 90})`;
}

/** Returns the floors of all areas and doorways. Doorways extend slightly to meet curved walls. */
export function floorsOf({ areas, doors, stairs }: Plan): Area[] {
  const doorway = (square: Square, index: number): Box[] => {
    const area = areas[index];
    if (!area || holds(area, square)) return [];
    const [dx, dy] = stepOut(area, square);
    const reach = area.shape ? 0.25 : 0;
    return [
      {
        x: square.x - Math.max(0, dx) * reach,
        y: square.y - Math.max(0, dy) * reach,
        w: 1 + Math.abs(dx) * reach,
        h: 1 + Math.abs(dy) * reach,
      },
    ];
  };
  return [
    ...areas,
    ...doors.flatMap((door) => [
      ...door.between.flatMap((area) => doorway(door, area)),
      ...(door.passage ?? []).map(squareBox),
    ]),
    ...stairs.flatMap((flight) => doorway(flight, flight.area)),
  ];
}

/** Returns the bounding box of `boxes` in SVG units, with a margin for the hatching. */
export function frameOf(boxes: Box[], isClose = false): Box {
  const all = boxes.length > 0 ? boxes : [squareBox({ x: 0, y: 0 })];
  const [x, y] = [Math.min(...all.map(({ x }) => x)), Math.min(...all.map(({ y }) => y))];
  const [right, foot] = [
    Math.max(...all.map(({ x, w }) => x + w)),
    Math.max(...all.map(({ y, h }) => y + h)),
  ];
  // The frame has a minimum size, so that a single room is not enlarged to fill the view.
  const least = isClose ? { w: 12, h: 8 } : { w: 24, h: 16 };
  const [w, h] = [Math.max(right - x + 3, least.w), Math.max(foot - y + 3, least.h)];
  return { x: ((x + right - w) / 2) * UNIT, y: ((y + foot - h) / 2) * UNIT, w: w * UNIT, h: h * UNIT };
}

export const gridOf = (areas: Box[]): string =>
  areas
    .flatMap(({ x, y, w, h }) => [
      ...Array.from({ length: w + 1 }, (_, n) => `M${(x + n) * UNIT} ${y * UNIT}v${h * UNIT}`),
      ...Array.from({ length: h + 1 }, (_, n) => `M${x * UNIT} ${(y + n) * UNIT}h${w * UNIT}`),
    ])
    .join('');
