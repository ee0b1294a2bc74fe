import { grouped } from '../../engine/common';
import { stairsArea, withOpened, withStairsDown, type Plan } from '../../engine/dungeon';
import { oncePer, pageOfDungeon } from '../binder';
import {
  factsIn,
  heldIn,
  liveEntity,
  type CampaignEntity,
  type Entry,
  type EntryId,
  type Held,
  type PlaceName,
  type View,
  type World,
} from '../core';
import { levelPlace } from './level-text';

// A level lives in the entry that rolled it, whose id is the level's `site`. The referee's edits are campaign
// entities that override parts of it.

export interface Level extends Pick<
  Held<'level'>,
  'plan' | 'picture' | 'isMapless' | 'awaitsKey' | 'kind' | 'creatures'
> {
  /** Its plan has walls, doors and stairs, which a picture and a level with no map lack. */
  hasWalls: boolean;
  entry: Entry;
  site: string;
  dungeon: string;
  depth: number;
  name: string;
}

export type EditKind = 'dungeon' | 'room' | 'door';

/** Returns an edit's id. `of` is the dungeon for a dungeon edit, and the site for a room or a door. */
export const editId = (kind: EditKind, of: string, number = 0): string => `${of} ${kind} ${number}`;

export function editOf<Kind extends EditKind>(
  view: View,
  kind: Kind,
  of: string,
  number?: number,
): CampaignEntity<Kind> | undefined {
  return liveEntity(view, kind, editId(kind, of, number));
}

export const dungeonName = (view: View, dungeon: string): string | undefined =>
  pageOfDungeon(view, dungeon)?.name ||
  editOf(view, 'dungeon', dungeon)?.name ||
  view.world.dungeon.levels.get(dungeon)?.name;

/** Returns what a level, or a room on it, is called now, or undefined if there is no such level any more. */
export function placeName(view: View, site: EntryId, room?: number): PlaceName | undefined {
  const level = view.world.dungeon.levels.get(site);
  if (!level) return undefined;
  const name = dungeonName(view, level.dungeon) ?? level.name;
  return { name, full: levelPlace(name, level.depth, room) };
}

const played = new WeakMap<Plan, { changes: string; plan: Plan }>();

/**
 * Returns a plan with the referee's changes to its doors, the doors that the party has opened, and any stairs
 * down that it needs. The result is cached, so the map is redrawn only when one of those changes.
 */
function planNow(view: View, site: string, rolled: Plan, needsStairs: boolean): Plan {
  const edited = rolled.doors.map((door, index) => {
    const kind = editOf(view, 'door', site, index)?.kind ?? door.kind;
    return kind === door.kind ? door : { ...door, kind };
  });
  const doors = withOpened(edited, view.world.dungeon.opened.get(site) ?? new Set());
  if (!needsStairs && doors.every((door, index) => door === rolled.doors[index])) return rolled;
  const changes = [needsStairs, ...doors.map(({ kind, isOpened }) => [kind, isOpened])].join();
  const known = played.get(rolled);
  if (known?.changes === changes) return known.plan;
  const plan = { ...(needsStairs ? withStairsDown(rolled) : rolled), doors };
  played.set(rolled, { changes, plan });
  return plan;
}

export function levelIn(view: View, entry: Entry | undefined): Level | undefined {
  const [fact] = entry ? factsIn(entry, 'level') : [];
  const [held] = entry && fact ? heldIn(entry, 'level') : [];
  if (!entry || !fact || !held) return undefined;
  const { id: site } = entry;
  const { dungeon = site, depth } = fact;
  const { plan, picture, isMapless, awaitsKey, kind, creatures } = held;
  const hasWalls = !picture && !isMapless;
  const name = dungeonName(view, dungeon) ?? fact.name;
  const needsStairs =
    hasWalls &&
    stairsArea(plan, 'down') === undefined &&
    sitesOf(view.world, dungeon).some((other) => other.depth > depth);
  return {
    entry,
    site,
    dungeon,
    depth,
    name,
    plan: planNow(view, site, plan, needsStairs),
    picture,
    isMapless,
    awaitsKey,
    hasWalls,
    kind,
    creatures,
  };
}

/** Returns a level's plan as it was rolled, before any door was changed or opened and any stairs were added. */
export const rolledPlan = ({ entry, plan }: Level): Plan => heldIn(entry, 'level')[0]?.plan ?? plan;

/** Returns a level as it stands now, or undefined if it has been deleted. */
export const levelOf = (view: View, site: EntryId | undefined): Level | undefined =>
  levelIn(view, view.world.dungeon.levels.get(site ?? '')?.entry);

const sitesByDungeon = oncePer((levels: World['dungeon']['levels']) =>
  grouped(
    [...levels]
      .map(([site, { dungeon, depth }]) => ({ site, dungeon, depth }))
      .sort((a, b) => a.depth - b.depth),
    ({ dungeon }) => dungeon,
  ),
);

/** Returns a dungeon's levels, from the top down, in a new array. */
export const sitesOf = (world: World, dungeon: string): { site: string; depth: number }[] =>
  (sitesByDungeon(world.dungeon.levels).get(dungeon) ?? []).map(({ site, depth }) => ({ site, depth }));
