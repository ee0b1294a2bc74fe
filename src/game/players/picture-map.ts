import type { Box, Plan, Square } from '../../engine/dungeon';
import type { EntryId, SessionId, View } from '../core';
import { levelOf } from '../dungeon';
import { mappedBy, partyIndex } from './level-map';

/** The parts of the referee's own picture that the players may see. All sizes are in squares. */
export interface SeenPicture {
  picture: { id: string; width: number; height: number };
  /** This is the part of the picture that their map spans. The patches and the plan are measured from its corner. */
  frame: Box;
  patches: Box[];
  /** It holds only the numbers of the rooms that they have entered. */
  plan: Plan;
  party?: number;
}

/** A patch reaches at most this many squares from its number. A picture's longer side has 48. */
const MOST_REACH = 6;
/** The frame is at least this large, so that a single room is not enlarged to a blur. */
const LEAST_FRAME = { w: 14, h: 10 };

const nearest = (from: Square, others: Square[]): number =>
  Math.min(...others.map(({ x, y }) => Math.max(Math.abs(x - from.x), Math.abs(y - from.y))));

/**
 * Returns the square to uncover round a room's number. The walls are not known, so it stops half way to the
 * nearest room that has not been entered. It is as large on every side, so that its shape does not point there.
 */
function patchAround(spot: Square, entered: Square[], hidden: Square[]): Box {
  const others = entered.filter((other) => other !== spot);
  const reach = Math.min(MOST_REACH, nearest(spot, hidden) / 2, nearest(spot, others) * 0.75);
  return { x: spot.x - reach, y: spot.y - reach, w: 2 * reach, h: 2 * reach };
}

function frameAround(patches: Box[]): Box {
  const span = (start: 'x' | 'y', side: 'w' | 'h'): [number, number] => {
    const low = Math.min(...patches.map((patch) => patch[start]));
    const high = Math.max(...patches.map((patch) => patch[start] + patch[side]));
    const size = Math.max(LEAST_FRAME[side], high - low + 1);
    return [(low + high - size) / 2, size];
  };
  const [[x, w], [y, h]] = [span('x', 'w'), span('y', 'h')];
  return { x, y, w, h };
}

/**
 * Returns what is uncovered of a level that is a picture, or undefined until the party has entered it. Given a
 * `session`, it returns the map as that session left it, with no mark for the party.
 */
export function seenPicture(view: View, site: EntryId, session?: SessionId): SeenPicture | undefined {
  const level = levelOf(view, site);
  const { explored } = mappedBy(view, site, session);
  if (!level?.picture || explored.size === 0) return undefined;
  const { id, width, height } = level.picture;
  const spots = level.plan.areas.map(({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 }));
  const isEntered = (_: unknown, area: number): boolean => explored.has(area);
  const entered = spots.filter(isEntered);
  const hidden = spots.filter((spot) => !entered.includes(spot));
  const patches = entered.map((spot) => patchAround(spot, entered, hidden));
  const frame = frameAround(patches);
  const inFrame = <Part extends Box>(box: Part): Part => ({ ...box, x: box.x - frame.x, y: box.y - frame.y });
  return {
    picture: { id, width, height },
    frame,
    patches: patches.map(inFrame),
    plan: { areas: level.plan.areas.filter(isEntered).map(inFrame), doors: [], stairs: [] },
    party: session ? undefined : partyIndex(view, site),
  };
}
