import { holds, middleOf, stepsApart, type Area, type Square } from '../../../engine/dungeon';
import { centreOf, noise, placedOn, round, UNIT } from './outline';

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;
const box = (x: number, y: number, w: number, h: number): string => `M${x} ${y}h${w}v${h}h${-w}z`;

/** How furniture is placed: as one piece, in rows along walls, scattered, or scattered and kept upright. */
type Layout = 'one' | 'row' | 'strewn' | 'growing';

/** Each path is centred on the origin with its back to the north. The keys match `furniture` in the rules. */
const PIECES: Record<string, [Layout, string]> = {
  shelves: ['row', `${box(-4.6, -4, 9.2, 3.2)}M-3-4v3.2M-1.8-4v3.2M-.2-4l.8 3.2M2-4v3.2M3.2-4v3.2`],
  tables: ['strewn', box(-3.8, -3, 7.6, 3.8) + ring(-1.8, 2.5, 0.9) + ring(1.8, 2.5, 0.9)],
  beds: ['row', `${box(-2.2, -4, 4.4, 7.6)}${box(-1.3, -3.2, 2.6, 1.4)}M-2.2-.9h4.4`],
  coffins: ['row', 'M-1.2-4h2.4l1.2 2.2-1.1 5.8h-2.6l-1.1-5.8zM0-2.4v3.6M-1-1.3h2'],
  barrels: [
    'strewn',
    [
      [-2, -2],
      [2.1, -1.8],
      [-0.2, 1.6],
    ]
      .map(([x = 0, y = 0]) => ring(x, y, 1.8) + ring(x, y, 1))
      .join(''),
  ],
  crates: [
    'strewn',
    `${box(-3.8, -3.8, 4.4, 4.4)}m0 0l4.4 4.4m0-4.4l-4.4 4.4${box(1.2, -3, 2.9, 2.9)}${box(-1.6, 1.2, 2.6, 2.6)}`,
  ],
  statue: ['one', `${ring(0, 0, 3.5)}M0-2.6l1.5 4.7-4-2.9h5l-4 2.9z`],
  altar: [
    'one',
    `${box(-4.6, -4, 9.2, 6.6)}${box(-3.2, -3, 6.4, 3.6)}${ring(-1.8, -1.2, 0.4)}${ring(1.8, -1.2, 0.4)}`,
  ],
  throne: ['one', `M4.6-4v2.6a4.6 4.6 0 0 1-9.2 0v-2.6z${box(-2.2, -3.4, 4.4, 4.2)}M-1.2.8v-3h2.4v3`],
  well: ['one', `${ring(0, 0, 3.7)}${ring(0, 0, 2.3)}M0-3.7v1.4M0 3.7v-1.4M-3.7 0h1.4M3.7 0h-1.4`],
  rubble: [
    'strewn',
    'M-3.8-2.6l2-1.2 1.8 1.4-.8 2-2.4.2zM1-3.2l2.2-.2.6 1.8-2 .8zM-.6 1l1.8-.6 1 1.6-1.8 1zM-3 2l1-.4.2 1.2zM3 .4l.8.2-.4.8z',
  ],
  bones: [
    'strewn',
    `M-3.2-1a1.8 1.8 0 1 1 2.4 0v1h-2.4zM-2.7-2.4h.1M-1.4-2.4h.1M0 3l3.2-3M0 .4l3.4 2.4${ring(3.4, -0.2, 0.4)}${ring(-0.2, 3.2, 0.4)}`,
  ],
  cages: [
    'strewn',
    `${ring(0, -0.2, 3.5)}${Array.from({ length: 10 }, (_, n) => ring(round(3.5 * Math.sin(n * 0.628)), round(3.5 * Math.cos(n * 0.628) - 0.2), 0.45)).join('')}${ring(0, -0.2, 0.7)}`,
  ],
  hearth: ['one', 'M-4.4-4h8.8v5h-1.8v-3.4h-5.2v3.4h-1.8zM0-1.6q2.6 3 0 4-2.4-.8-.8-2.6l.6.8z'],
  wheel: [
    'one',
    `${ring(0, 0, 3.6)}${ring(0, 0, 2.7)}M0-4.4v8.8M-4.4 0h8.8M-3.1-3.1l6.2 6.2M3.1-3.1l-6.2 6.2`,
  ],
  boat: ['one', 'M-5-2.4h6q3 .2 4.6 2.2-1.6 2-4.6 2.2h-6zM-2.6-2.4v4.4M1-2.4v4.4M-3 3.6l5-4.6'],
  plants: ['growing', 'M-2 0v-3.6M-2 0l-1.6-2.6M-2 0l1.6-2.8M2 3v-3.6M2 3l-1.5-2.4M2 3l1.6-2.6'],
  benches: ['row', box(-4, -3.6, 8, 1.7) + box(-4, -0.2, 8, 1.7)],
  nets: ['row', 'M-5-4q5 9 10 0M-3.4-4l4.6 4.3M0-4l3 2.8M3.4-4l-4.6 4.3M0-4l-3 2.8'],
};

export interface Piece {
  d: string;
  transform?: string;
}

/** Places along the wall that are out of the way of doors and stairs. */
function placesIn(area: Area, busy: Square[]): { at: Square; transform: string }[] {
  const { x, y, w, h, shape } = area;
  const middle = middleOf(area);
  const places: { at: Square; transform: string }[] = [];
  if (shape === 'round') {
    // The smallest round room fits only two small pieces, above and to each side of its number.
    const isSmall = w < 4;
    const inset = isSmall ? 0.48 : 0.62;
    for (const degrees of isSmall ? [-45, 45] : Array.from({ length: 12 }, (_, n) => n * 30)) {
      const angle = (degrees * Math.PI) / 180;
      const at = {
        x: middle.x + Math.sin(angle) * (w / 2 - inset),
        y: middle.y - Math.cos(angle) * (h / 2 - inset),
      };
      const { x, y } = centreOf(at);
      places.push({
        at,
        transform: `translate(${round(x)} ${round(y)})${isSmall ? ' scale(.75)' : ''} rotate(${degrees})`,
      });
    }
    if (isSmall) return places;
  } else
    for (let row = y; row < y + h; row++)
      for (let column = x; column < x + w; column++) {
        const walls = Number(row === y || row === y + h - 1) + Number(column === x || column === x + w - 1);
        const at = { x: column, y: row };
        if (walls === 1 || (walls === 2 && !shape)) places.push({ at, transform: placedOn(at, area) });
      }
  // Keep clear of the room's number in the middle, and of the marks just below it.
  const isFree = ({ x, y }: Square): boolean =>
    Math.abs(x - middle.x) > 0.9 || y < middle.y - 0.9 || y > middle.y + 1.4;
  return places.filter(
    ({ at }) =>
      isFree(at) && busy.every((square) => stepsApart(square, at) > (holds(area, square) ? 0.5 : 1.4)),
  );
}

export const columnsAt = (corners: Square[]): Piece => ({
  d: corners
    .map(
      ({ x, y }) => ring(round(x * UNIT), round(y * UNIT), 1.8) + ring(round(x * UNIT), round(y * UNIT), 0.9),
    )
    .join(''),
});

function colonnade({ x, y, w, h, shape }: Area): Square[] {
  if (shape === 'round' || Math.min(w, h) < 4) {
    const [count, inset] = w > 3 && h > 3 ? [8, 0.8] : [4, shape ? 0.4 : 0];
    return Array.from({ length: count }, (_, n) => ({
      x: x + w / 2 + Math.sin(((n + 0.5) / count) * 2 * Math.PI) * (w / 2 - inset),
      y: y + h / 2 + Math.cos(((n + 0.5) / count) * 2 * Math.PI) * (h / 2 - inset),
    }));
  }
  const cut = shape ? 2 : 1;
  return Array.from({ length: Math.max(w, h) + 1 - 2 * cut }, (_, n) => n + cut).flatMap((n) =>
    w > h
      ? [
          { x: x + n, y: y + 1 },
          { x: x + n, y: y + h - 1 },
        ]
      : [
          { x: x + 1, y: y + n },
          { x: x + w - 1, y: y + n },
        ],
  );
}

/** The furniture and water that a room's description mentions. */
export interface Furnishing {
  furniture?: string;
  /** True to draw one piece of the furniture rather than several. */
  lone?: boolean;
  flooded?: boolean;
}

/** Returns the pieces of furniture to draw in a room, keeping clear of the doors and stairs in `busy`. */
export function furnish(area: Area, { furniture = '', lone }: Furnishing, busy: Square[]): Piece[] {
  if (furniture === 'pillars') return area.columns ? [] : [columnsAt(colonnade(area))];
  const [layout, d] = (Object.hasOwn(PIECES, furniture) && PIECES[furniture]) || [];
  if (!d) return [];
  const middle = middleOf(area);
  const places = placesIn(area, busy);
  if (layout === 'one' || (lone && furniture !== 'rubble')) {
    const offCentre = ({ x, y }: Square): number => Math.min(Math.abs(x - middle.x), Math.abs(y - middle.y));
    const [place] = places.sort(
      (a, b) => offCentre(a.at) - offCentre(b.at) || stepsApart(b.at, middle) - stepsApart(a.at, middle),
    );
    if (!place) return [];
    // A single piece is drawn larger if there is space for it.
    const isRoomy =
      stepsApart(place.at, middle) >= 2 &&
      offCentre(place.at) < 1 &&
      busy.every((square) => stepsApart(square, place.at) > 1.5);
    return [{ d, transform: place.transform + (isRoomy ? ' translate(0 2.4) scale(1.5)' : '') }];
  }
  // Lengthen the box, so that corner pieces in a row have their backs to the long walls like the rest.
  const walls =
    area.w >= area.h ? { ...area, x: area.x - 1, w: area.w + 2 } : { ...area, y: area.y - 1, h: area.h + 2 };
  const row = places.filter(({ at }) =>
    area.w >= area.h
      ? Math.abs(at.y - middle.y) * 2 + 1 === area.h
      : Math.abs(at.x - middle.x) * 2 + 1 === area.w,
  );
  if (layout === 'row' && area.shape === 'round') return places.map(({ transform }) => ({ d, transform }));
  if (layout === 'row' && row.length > 0) return row.map(({ at }) => ({ d, transform: placedOn(at, walls) }));
  const luck = ({ x, y }: Square): number => noise(Math.round(x), Math.round(y), 11);
  return places
    .sort((a, b) => luck(a.at) - luck(b.at))
    .slice(0, Math.ceil((area.w * area.h) / 6) + 1)
    .map(({ transform }) => ({
      d,
      transform: layout === 'growing' ? transform.replace(/ rotate.*/, '') : transform,
    }));
}

/** Returns paths for water over the south of a room and its ripples. The caller clips them to the floor. */
export function waterIn(area: Area): { sheet: string; ripples: string } {
  const [x, w, foot] = [area.x * UNIT, area.w * UNIT, (area.y + area.h) * UNIT];
  const shore = (salt: number): number =>
    round((area.y + area.h * (0.12 + 0.3 * noise(area.x, area.y, salt))) * UNIT);
  const edge = `M${x} ${shore(1)}C${x + w * 0.35} ${shore(2) - 9} ${x + w * 0.6} ${shore(3) + 10} ${x + w} ${shore(4)}`;
  let ripples = edge;
  for (let row = Math.ceil(area.h / 2); row < area.h; row++)
    for (let column = row % 2; column < area.w; column += 2)
      ripples += `M${x + column * UNIT + 2} ${(area.y + row) * UNIT + 6}q.8-1.2 1.5 0t1.5 0 1.5 0 1.5 0`;
  return { sheet: `${edge}V${foot}H${x}z`, ripples };
}
