import type { Hex, Point, RegionHex, Terrain } from '../../../engine/region';
import { middleOf, wobble, xy } from './geometry';

/** The SVG path data for each kind of small drawing on the terrain. */
export type Scenery = Record<
  'reeds' | 'pools' | 'trunks' | 'crowns' | 'furrows' | 'waves' | 'hills' | 'slopes',
  string
>;

export const noScenery = (): Scenery => ({
  reeds: '',
  pools: '',
  trunks: '',
  crowns: '',
  furrows: '',
  waves: '',
  hills: '',
  slopes: '',
});

// Each of these paths is relative to the point where the drawing stands on the ground.
const TUFTS = [
  'm-3.6 0h7.2m-3.6 0v-5m-1.3 5l-1.5-3.6m4.1 3.6l1.5-3.6',
  'm-3 0h6m-3.6 0l-.6-4.6m1.8 4.6l1-3.8m-3.4 3.8l-1.4-2.4',
];
const POOL = 'm-4 0h5m1.6 0h2m-6.4 1.8h4.4';
const TRUNK = 'v-3.4';
const CROWNS = [
  'm-2.6-2.8a2.5 2.5 0 0 1-.7-4.6a3.3 3.3 0 0 1 6.6 0a2.5 2.5 0 0 1-.7 4.6z',
  'm-2.2-2.8a2.3 2.3 0 0 1-.6-4.1a2.8 3.4 0 0 1 5.6 0a2.3 2.3 0 0 1-.6 4.1z',
];
const WAVE = 'm-6 0q1.5-2 3 0t3 0t3 0t3 0';
const HILL = 'm-7.5 0q4-8.6 7.5-8.6t7.5 8.6';
const SLOPE = 'm1.4-6.2l1.4 2.6m-2.2 0l1.3 2.6m2.2-1.6l1 1.8';

/** An offset east and south from a hex's middle. The spots are chosen to keep clear of its number. */
type Spot = [number, number];

const SPOTS: Record<Terrain, Spot[]> = {
  marshland: [
    [-8, 1],
    [8, 3],
    [-1, 12],
  ],
  forest: [
    [-9.5, 3.5],
    [0, 2],
    [9.5, 4],
    [-4.5, 13.5],
    [5, 14],
  ],
  agricultural: [
    [-6.5, 0],
    [5.5, 7],
  ],
  ocean: [[0, 4]],
};
const FEWER_SPOTS: Partial<Record<Terrain, Spot[]>> = {
  marshland: [[3, 5]],
  forest: [
    [-6, 3],
    [5, 11],
  ],
  agricultural: [[0, 3]],
};
/** The spots in a rough hex: two for hills, and the last for its terrain's usual drawing. */
const HILLY: Spot[] = [
  [-6, 3],
  [4.5, 11.5],
  [9, 0.5],
];
const CLEARANCE = 6.5;

/** The paths for a field of four furrows, at each of a few angles. */
const FIELDS = [-0.7, -0.35, 0, 0.6, 0.95, 1.3].map((angle) => {
  const turned = (along: number, across: number): string =>
    xy({
      x: along * Math.cos(angle) - across * Math.sin(angle),
      y: along * Math.sin(angle) + across * Math.cos(angle),
    });
  const furrow = `l${turned(10, 0)}`;
  return `m${turned(-5, -3.6)}${furrow}${`m${turned(-10, 2.4)}${furrow}`.repeat(3)}`;
});

/** Adds a hex's drawings, keeping clear of the points of any river or road in it. */
export function addScenery(
  scenery: Scenery,
  { x, y, terrain, rough, lake }: RegionHex,
  avoided: readonly Point[] = [],
  isSparse = false,
): void {
  if (lake) return;
  const hex: Hex = [x, y];
  const middle = middleOf(hex);
  const flip = wobble(hex, 9) < 0 ? -1 : 1;
  const spots = rough ? HILLY : (isSparse && FEWER_SPOTS[terrain]) || SPOTS[terrain];
  const play = terrain === 'forest' || rough ? 1 : 2.4;
  spots.forEach((spot, index) => {
    // Whole numbers are much quicker to write out.
    const east = Math.round(middle.x + spot[0] * flip + play * wobble(hex, 10 + index));
    const south = Math.round(middle.y + spot[1] + play * wobble(hex, 20 + index));
    if (avoided.some((point) => (point.x - east) ** 2 + (point.y - south + 3) ** 2 < CLEARANCE ** 2)) return;
    const foot = `M${east} ${south}`;
    const luck = wobble(hex, 30 + index);
    if (rough && index < HILLY.length - 1) {
      scenery.hills += foot + HILL;
      scenery.slopes += foot + SLOPE;
    } else if (terrain === 'forest') {
      scenery.trunks += foot + TRUNK;
      scenery.crowns += foot + CROWNS[luck < 0 ? 0 : 1];
    } else if (terrain === 'agricultural')
      scenery.furrows += foot + FIELDS[(index % 2) * 3 + Math.floor((luck + 1) * 1.5)];
    else if (terrain === 'ocean') scenery.waves += luck > -0.2 ? foot + WAVE : '';
    else if (index > 0 && luck < -0.4) scenery.pools += foot + POOL;
    else scenery.reeds += foot + TUFTS[luck < 0.3 ? 0 : 1];
  });
}
