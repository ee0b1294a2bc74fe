import { levelPlace } from '../../display/level';
import { areaOfRoom, type Plan } from '../../engine/dungeon';
import { factsIn } from '../facts';
import { heldIn, type Held } from '../holdings';
import { isLive, type CampaignEntity, type Entry } from '../records/schemas';
import type { View } from '../rolling';
import type { World } from '../world';

// A level lives in the entry that rolled it, whose id is its `site`. The referee's edits are things that lie over it.

export interface Level extends Pick<Held<'level'>, 'plan' | 'picture' | 'kind' | 'creatures'> {
  entry: Entry;
  site: string;
  dungeon: string;
  depth: number;
  name: string;
}

export type EditKind = 'dungeon' | 'room' | 'door';

/** A dungeon's edit goes by the dungeon; a room's and a door's by the site and its number. */
export const editId = (kind: EditKind, of: string, number = 0): string => `${of} ${kind} ${number}`;

export function editOf<Kind extends EditKind>(
  { thing }: Pick<View, 'thing'>,
  kind: Kind,
  of: string,
  number?: number,
): CampaignEntity<Kind> | undefined {
  const edit = thing(editId(kind, of, number));
  return edit?.is === kind && isLive(edit) ? (edit as CampaignEntity<Kind>) : undefined;
}

export const dungeonName = (view: View, dungeon: string): string | undefined =>
  editOf(view, 'dungeon', dungeon)?.name || view.world.levels.get(dungeon)?.name;

/** What a level, or a room on it, is called now. Nothing if there is no such level any more. */
export function placeNow(view: View, site: string, room?: number): string | undefined {
  const level = view.world.levels.get(site);
  return level && levelPlace(dungeonName(view, level.dungeon) ?? level.name, level.depth, room);
}

const edited = new WeakMap<Plan, { kinds: string; plan: Plan }>();

/** The same object for as long as no door changes, so that the map is not drawn again. */
function withDoors(view: View, site: string, rolled: Plan): Plan {
  const doors = rolled.doors.map((door, index) => {
    const kind = editOf(view, 'door', site, index)?.kind ?? door.kind;
    return kind === door.kind ? door : { ...door, kind };
  });
  if (doors.every((door, index) => door === rolled.doors[index])) return rolled;
  const kinds = doors.map(({ kind }) => kind).join();
  if (edited.get(rolled)?.kinds !== kinds) edited.set(rolled, { kinds, plan: { ...rolled, doors } });
  return edited.get(rolled)?.plan ?? rolled;
}

export function levelIn(view: View, entry: Entry | undefined): Level | undefined {
  const [fact] = entry ? factsIn(entry, 'level') : [];
  const [held] = entry && fact ? heldIn(entry, 'level') : [];
  if (!entry || !fact || !held) return undefined;
  const { id: site } = entry;
  const { dungeon = site, depth } = fact;
  const { plan, picture, kind, creatures } = held;
  const name = dungeonName(view, dungeon) ?? fact.name;
  return { entry, site, dungeon, depth, name, plan: withDoors(view, site, plan), picture, kind, creatures };
}

/** A dungeon's levels, from the top. */
export const sitesOf = ({ levels }: World, dungeon: string): { site: string; depth: number }[] =>
  [...levels]
    .flatMap(([site, level]) => (level.dungeon === dungeon ? { site, depth: level.depth } : []))
    .sort((a, b) => a.depth - b.depth);

export const stairsArea = ({ stairs }: Plan, way: 'up' | 'down'): number | undefined =>
  stairs.find((flight) => flight.way === way)?.area;

export const entranceOf = (plan: Plan): number => stairsArea(plan, 'up') ?? areaOfRoom(plan, 1);

/** The party's place below ground, unless that level has gone. */
export const partyBelow = ({ below, levels }: World): World['below'] =>
  below && levels.has(below.site) ? below : undefined;
