import {
  DOOR_KINDS,
  holds,
  type Area,
  type Door,
  type DoorKind,
  type Plan,
  type Square,
} from '../../engine/dungeon';
import type { OnePage } from './one-page-schema';

/** Maps the file's door `type` to ours. A double door is a door, a steel one is locked, steps are open. */
const TYPES: (DoorKind | 'up' | 'down')[] = [
  'open',
  'door',
  'arch',
  'up',
  'portcullis',
  'door',
  'secret',
  'locked',
  'down',
  'open',
];

export const keyOf = ({ x, y }: Square): string => `${x}, ${y}`;

/** Returns a square of `b` that is in `a` or shares a side with it. */
function contact(a: Area, b: Area): Square | undefined {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  if (across < 0 || down < 0 || across + down === 0) return undefined;
  const within = (at: number, start: number, size: number): number =>
    Math.min(Math.max(at, start), start + size - 1);
  return { x: within(a.x, b.x, b.w), y: within(a.y, b.y, b.h) };
}

/** Joins the areas with doors and stairs. `remark` is called for whatever had to be guessed or left out. */
export function joinAreas(areas: Area[], given: OnePage['doors'], remark: (message: string) => void): Plan {
  const plan: Plan = { areas, doors: [], stairs: [] };
  const left = new Map(given.map((door) => [keyOf(door), door]));
  for (const door of left.values()) {
    // Doors that stand back to back count as one.
    const run = [door];
    left.delete(keyOf(door));
    const [near = -1, far = -1] = [-1, 1].map((sign) => {
      let at: Square = door;
      for (;;) {
        at = { x: at.x + sign * door.dir.x, y: at.y + sign * door.dir.y };
        const next = left.get(keyOf(at));
        if (!next) return areas.findIndex((area) => holds(area, at));
        left.delete(keyOf(at));
        if (sign < 0) run.unshift(next);
        else run.push(next);
      }
    });
    const kinds = run.map((part) => {
      const kind = TYPES[part.type ?? 1];
      if (!kind)
        remark(
          `The door at ${keyOf(part)} is of an unknown type, ${part.type}, and is read as a plain door.`,
        );
      return kind ?? 'door';
    });
    const way = kinds.find((kind) => kind === 'up' || kind === 'down');
    const [at = door, ...rest] = near < 0 ? run.toReversed() : run;
    const { x, y } = at;
    if (way && Math.max(near, far) >= 0) plan.stairs.push({ x, y, area: near < 0 ? far : near, way });
    if (near >= 0 && far >= 0 && near !== far) {
      const kind = DOOR_KINDS.findLast((kind) => kinds.includes(kind)) ?? 'open';
      const joined: Door = { x, y, between: [near, far], kind };
      if (rest.length > 0) joined.passage = rest.map(({ x, y }) => ({ x, y }));
      plan.doors.push(joined);
    } else if (!way || near === far)
      remark(`The door at ${keyOf(door)} does not join two areas, and is left out.`);
  }
  areas.forEach((one, a) => {
    for (let b = a + 1; b < areas.length; b++) {
      const at = contact(one, areas[b] as Area);
      if (at) plan.doors.push({ ...at, between: [a, b], kind: 'open' });
    }
  });
  return plan;
}
