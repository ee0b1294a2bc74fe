import { grouped } from '../../engine/common';
import { isLinkable, linkTo, nameIn, nameKey } from '../../import/pages/links';
import type { FieldChanges } from '../../import/pages/front-matter';
import { dungeonOf, fieldOf, oncePer, placeOf, type Page } from '../binder';
import { factsIn, heldIn, isLive, type Entry, type MoveContext, type View } from '../core';
import type { Band } from '../creatures';
import { isAtLarge } from '../people';
import { itemPileId, type Pile } from '../treasure';
import { dungeonName, levelIn, type Level } from './level';
import { contentsOf, roomsIn } from './rooms';

// These functions say which rooms hold a page of the binder, and which room a page's fields name.

export interface RoomAt {
  level: Level;
  room: number;
}

export interface Placement extends RoomAt {
  held: Band | Pile;
}

/** Tests for a page of which there is only one in the world, and which is therefore in one room at most. */
export const isUnique = ({ kind }: Page): boolean => kind === 'person' || kind === 'item';

export const canBePlaced = (page: Page): boolean =>
  !page.remembered && (isUnique(page) || page.kind === 'creature');

export const pageOfHeld = (held: Band | Pile): string | undefined =>
  held.is === 'band' ? held.page : held.goods.page;

const heldByPage = oncePer((entry: Entry) =>
  grouped([...heldIn(entry, 'band'), ...heldIn(entry, 'pile')], pageOfHeld),
);

/** Returns the entry of every level. A move also sees those that it has made or changed. */
export function levelEntries(view: View | MoveContext): Entry[] {
  const entries = new Map([...view.world.dungeon.levels].map(([site, { entry }]) => [site, entry]));
  for (const { store, id, after } of 'changes' in view ? view.changes : [])
    if (store === 'entries' && after && factsIn(after as Entry, 'level').length > 0)
      entries.set(id, after as Entry);
  return [...entries.values()].filter(isLive);
}

export const allLevels = (view: View): Level[] =>
  levelEntries(view).flatMap((entry) => levelIn(view, entry) ?? []);

export const placementsOf = (view: View, page: string): Placement[] =>
  levelEntries(view).flatMap((entry) =>
    (heldByPage(entry).get(page) ?? []).flatMap((held) => {
      const level = levelIn(view, entry);
      return level && held.room ? { level, room: held.room, held } : [];
    }),
  );

/** Tests whether the party dealt with a page on a level, in a room that has been changed since. */
export const hasHeld = (entry: Entry, page: string): boolean =>
  heldIn(entry, 'formerContents').some(({ contents }) => contents.some((held) => pageOfHeld(held) === page));

/** Tests whether a person has been slain or is a prisoner, or the party has taken an item. */
export const isSpent = ({ world }: View, page: string): boolean =>
  !isAtLarge(world, { id: page }) || world.treasure.taken.has(itemPileId(page));

/** Returns a level's goal room, or its last if it has no goal. */
export const goalOf = ({ plan, entry }: Level): number =>
  plan.areas.find(({ goal }) => goal)?.room ?? roomsIn(entry).length;

export const dungeonOfLevel = (entry: Entry): string => factsIn(entry, 'level')[0]?.dungeon ?? entry.id;

/** Keeps those of some levels' entries whose dungeon a page's `at` names. */
export function namedByPage(view: View, page: Page, entries: Entry[]): Entry[] {
  const at = fieldOf(page, 'at');
  if (!at) return [];
  // The page knows the place's former names, and the level's own name serves while its page is being made.
  const [key, place] = [nameKey(nameIn(at)), placeOf(view, page)];
  return entries.filter((entry) => {
    const dungeon = dungeonOfLevel(entry);
    const name = dungeonName(view, dungeon) ?? factsIn(entry, 'level')[0]?.name ?? '';
    return nameKey(name) === key || (place && dungeon === dungeonOf(place));
  });
}

/** Returns the levels of the dungeon that a page's `at` names, from the top down. */
function levelsNamedBy(view: View, page: Page, now: RoomAt | undefined): Level[] {
  const named = namedByPage(view, page, levelEntries(view)).flatMap((entry) => levelIn(view, entry) ?? []);
  // Of two dungeons with one name, it is the one that has the page already, or else the newer.
  const { dungeon } = named.find(({ site }) => site === now?.level.site) ?? named.at(-1) ?? {};
  return named.filter((level) => level.dungeon === dungeon).sort((a, b) => a.depth - b.depth);
}

/**
 * Returns the room that a page's fields name, as in `room: 4` or `room: 4 on level 2`. A person or an item at a
 * dungeon with no such room stays in the one that it is in `now`, or else is in the deepest goal room.
 */
export function roomNamedBy(view: View, page: Page, now?: RoomAt): RoomAt | undefined {
  const levels = canBePlaced(page) ? levelsNamedBy(view, page, now) : [];
  const words = fieldOf(page, 'room') ?? '';
  const [onLevel = '', depth] = /level\s*(\d+)/i.exec(words) ?? [];
  const room = Number(/\d+/.exec(words.replace(onLevel, ''))?.[0]);
  const meant = levels.filter((level) => !depth || level.depth === Number(depth));
  const level = meant.find(({ entry }) => contentsOf(entry, room).room);
  if (level) return { level, room };
  if (!isUnique(page)) return undefined;
  if (meant.some(({ site }) => site === now?.level.site)) return now;
  const last = meant.at(-1) ?? levels.at(-1);
  return last && { level: last, room: goalOf(last) };
}

/** Returns the fields that say that a page is in a room. */
export function fieldsFor(view: View, { level, room }: RoomAt): FieldChanges {
  const isTop = allLevels(view).every(
    ({ dungeon, depth }) => dungeon !== level.dungeon || depth >= level.depth,
  );
  return {
    at: isLinkable(level.name) ? linkTo(level.name) : level.name,
    room: isTop ? room : `${room} on level ${level.depth}`,
  };
}
