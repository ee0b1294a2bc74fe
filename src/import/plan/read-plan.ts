import {
  holds,
  middleOf,
  MOST_ROOMS,
  walkingOrder,
  type Area,
  type Plan,
  type Square,
} from '../../engine/dungeon';
import type { Problem } from '../../engine/library';
import { squeeze } from '../draft';
import { harmless, mapLimitWords, problem } from '../problems';
import { joinAreas, keyOf } from './join-areas';
import { onePageSchema, PLAN_LIMITS, type OnePage } from './one-page-schema';

export interface ReadPlan {
  /** The plan is absent if the file is refused. If there is a plan, every problem is only a warning. */
  plan?: Plan;
  title?: string;
  story?: string;
  /** Holds the notes by room number. */
  notes?: Record<number, string>;
  /** Holds, by room number, the number that the printed map has for a room with a note. */
  printed?: Record<number, number>;
  problems: Problem[];
}

const WANTED = 'In Watabou’s One Page Dungeon, choose Export as JSON.';

const refusal = (kind: Problem['kind'], message: string): ReadPlan => ({
  problems: [problem(kind, message)],
});

const tooMany = (count: number, what: string, most: number): ReadPlan | undefined =>
  count > most ? refusal('limit', mapLimitWords(count, what, most)) : undefined;

function tooLarge({ rects, doors }: OnePage): ReadPlan | undefined {
  const across = (at: 'x' | 'y', size: 'w' | 'h'): number =>
    Math.max(...rects.map((rect) => rect[at] + rect[size])) - Math.min(...rects.map((rect) => rect[at]));
  return (
    tooMany(Math.max(rects.length, doors.length), 'rooms, corridors and doors', PLAN_LIMITS.rects) ??
    tooMany(
      Math.max(across('x', 'w'), across('y', 'h')),
      'squares from edge to edge',
      PLAN_LIMITS.squaresAcross,
    ) ??
    tooMany(
      rects.reduce((all, { w, h }) => all + w * h, 0),
      'squares of floor',
      PLAN_LIMITS.floorSquares,
    )
  );
}

function areasIn({ rects, doors, water, columns }: OnePage): Area[] {
  const doorways = new Set(doors.map(keyOf));
  return rects
    .filter((rect) => rect.w * rect.h > 1 || !doorways.has(keyOf(rect)))
    .map(({ x, y, w, h, rotunda, ending }) => {
      const area: Area = { x, y, w, h, ...(rotunda && { shape: 'round' }), ...(ending && { goal: true }) };
      const within = (squares?: Square[] | null): Square[] =>
        (squares ?? []).filter((square) => holds(area, square));
      const [wet, pillars] = [within(water), within(columns)];
      return {
        ...area,
        ...(wet.length > 0 && { water: wet }),
        ...(pillars.length > 0 && { columns: pillars }),
      };
    });
}

function planOf(file: OnePage): ReadPlan {
  const problems: Problem[] = [];
  const remark = (message: string): void => void problems.push(harmless(message));
  const areas = areasIn(file);
  const noted = new Map<Area, string>();
  const areasByRef = new Map<number, Area>();
  const story = [file.story ?? ''];
  for (const { text, ref, pos } of file.notes ?? []) {
    const area = areas.find((area) => holds(area, pos));
    if (area && !noted.has(area)) areasByRef.set(Number(ref), area);
    if (area) noted.set(area, `${noted.get(area) ?? ''} ${text}`.trim());
    else {
      story.push(text);
      remark(`The note at ${keyOf(pos)} is in no room, and is kept with the story.`);
    }
  }
  // The file does not mark corridors, so an area one square wide is taken for one unless it has a note.
  const rooms = new Set(areas.filter((area) => Math.min(area.w, area.h) > 1 || noted.has(area)));
  const [first] = rooms;
  if (!first) return refusal('unreadable', 'This map has no rooms.');
  const refused = tooMany(rooms.size, 'rooms', MOST_ROOMS);
  if (refused) return refused;

  const plan = joinAreas(areas, file.doors, remark);
  let entrance = plan.stairs.find(({ way }) => way === 'up');
  if (!entrance) {
    entrance = { area: areas.indexOf(first), way: 'up', x: Math.floor(middleOf(first).x), y: first.y };
    plan.stairs.unshift(entrance);
    remark('This map has no way in, so room 1 is given stairs up.');
  }
  const reached = new Set(walkingOrder(plan, entrance.area).map((index) => areas[index] as Area));
  const ordered = [...new Set([...reached, ...areas])].filter((area) => rooms.has(area));
  ordered.forEach((area, index) => (area.room = index + 1));
  const cutOff = ordered.filter((area) => !reached.has(area)).map(({ room }) => room);
  if (cutOff.length > 0)
    remark(`No door leads from the entrance to room${cutOff.length > 1 ? 's' : ''} ${cutOff.join(', ')}.`);

  const notes = Object.fromEntries([...noted].map(([{ room = 0 }, text]) => [room, text]));
  const refs = [...areasByRef].filter(([ref]) => ordered.some(({ room }) => room === ref));
  return {
    plan,
    title: file.title?.trim() || undefined,
    story: story.join(' ').trim() || undefined,
    notes,
    ...(refs.length > 0 && { printed: Object.fromEntries(refs.map(([ref, { room }]) => [room, ref])) }),
    problems,
  };
}

/** Reads a One Page Dungeon file. Its rooms are numbered afresh, from the entrance. */
export function readPlan(text: string): ReadPlan {
  const refused = tooMany(text.length, 'characters', PLAN_LIMITS.characters);
  if (refused) return refused;
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    return refusal(
      'unreadable',
      `This file is not JSON, or is damaged or cut short (${squeeze((error as Error).message)}). ${WANTED}`,
    );
  }
  const parsed = onePageSchema.safeParse(value);
  if (parsed.success) return tooLarge(parsed.data) ?? planOf(parsed.data);
  const { path = [], message } = parsed.error.issues[0] ?? {};
  if (!Object.hasOwn(Object(value), 'rects'))
    return refusal('unreadable', `This JSON is not a One Page Dungeon: it has no “rects”. ${WANTED}`);
  const place = path
    .map((part) => (typeof part === 'number' ? `number ${part + 1}` : `“${String(part)}”`))
    .join(', ');
  return refusal('unreadable', `This map cannot be read at ${place}. ${message}.`);
}
