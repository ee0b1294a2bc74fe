import { isWithin } from '../../engine/dice';
import { withKeys } from '../../engine/dungeon';
import { MOST_FOES } from '../../engine/fight';
import { readCreatures } from '../../import/creatures/read-creatures';
import { nameKey } from '../../import/pages/links';
import {
  pageNamed,
  pageToChange,
  readCount,
  setFields,
  writtenCreature,
  writtenPage,
  writtenPages,
  type Page,
} from '../binder';
import { canonical, checkedText, type Move, type MoveContext } from '../core';
import { nounsOfPage } from '../creatures';
import { foeMeant } from '../fight';
import { inGold, NO_COINS } from '../goods';
import { takeItemBack } from '../ledger';
import { absenceOf } from '../people';
import { isTakenFrom } from '../treasure';
import {
  addCreature,
  addPageTo,
  changeRoom,
  creaturePath,
  isSameRoom,
  placingsOf,
  takeOut,
} from './change-room';
import { keepDungeon } from './edits';
import { levelAt } from './extend';
import { roomPath } from './level-text';
import { isOwn } from './placing';
import { canBePlaced, fieldsFor, isSpent, isUnique, roomNamedBy, type RoomAt } from './room-pages';
import { contentsOf } from './rooms';
import { readTreasure } from './typed-treasure';

// These moves put creatures, people, items and treasure in a room, and take them out.

/** Builds a move on one room, which then keeps its dungeon and shows the room. */
const onRoom =
  (site: string, room: number, change: (context: MoveContext, at: RoomAt) => unknown): Move =>
  (context) => {
    const level = levelAt(context, site);
    context.setUndoLabel(`the change to room ${room}`);
    change(context, { level, room });
    if (context.changes.length === 0) return;
    keepDungeon(context, level);
    context.show(site, roomPath(room));
  };

/** Returns a number or dice as typed, or throws an error that says what is wrong with it. */
function checkedCount(typed: string): string {
  const count = readCount(typed);
  if (!count)
    throw new Error(`Write how many there are as a number from 1 to ${MOST_FOES}, or as dice such as 2d4.`);
  return count;
}

function putPageIn(context: MoveContext, at: RoomAt, page: Page, count?: string): void {
  const absence = absenceOf(context.world, page.record);
  if (page.kind === 'item') takeItemBack(context, page.id);
  else if (isUnique(page) && isSpent(context, page.id))
    throw new Error(`${page.name} ${absence ? `is ${absence}` : 'has been slain or captured'}.`);
  if (addPageTo(context, at, page, count && checkedCount(count)) && isUnique(page))
    setFields(page.id, fieldsFor(context, at))(context);
}

/** Puts the page of a person, a creature or an item in a room. `count` says how many of a creature. */
export const putInRoom =
  (id: string, site: string, room: number, count?: string): Move =>
  (context) => {
    const [page, level] = [pageToChange(context, id), levelAt(context, site)];
    const { selected } = context.outcome;
    context.setUndoLabel(`putting ${page.name} in room ${room}`);
    putPageIn(context, { level, room }, page, count);
    if (context.changes.length > 0) keepDungeon(context, level);
    context.outcome.selected = selected;
  };

const COUNTED = /^(\d+(?:[d–-]\d+(?:[+-]\d+)?)?)(?: ?[×x])? +(.+)$/i;

/** Adds what the words name: a page, a table's creature with or without a number, or the creatures of a stat block. */
export const addToRoom = (site: string, room: number, words: string): Move =>
  onRoom(site, room, (context, at) => {
    const typed = checkedText('note', words);
    const [, count, name = typed] = COUNTED.exec(typed) ?? [];
    const pageCalled = (called: string): Page | undefined =>
      [
        pageNamed(context, called),
        writtenPages(context, 'creature').find((one) => nameKey(nounsOfPage(one).many) === nameKey(called)),
      ].find((one) => one && canBePlaced(one));
    const [whole, page] = [pageCalled(typed), pageCalled(name)];
    if (whole) return putPageIn(context, at, whole);
    if (page) return putPageIn(context, at, page, count);
    const { creatures } = readCreatures(typed);
    if (creatures.length > 0)
      return creatures.every((block) =>
        addCreature(context, at, writtenCreature({ ...block, name: block.name || 'Creature' })),
      );
    const sort = foeMeant(context.library, name, true)?.sort;
    if (!sort || !('table' in sort))
      throw new Error(
        `No page or table has a creature called “${name}”. Paste its stat line here to add it.`,
      );
    return addCreature(context, at, { ...sort, count: count && checkedCount(count) });
  });

/** Takes a band or an item out of a room. A person or an item is then nowhere. */
export const removeFromRoom = (site: string, room: number, origin: string, pageId?: string): Move =>
  onRoom(site, room, (context, at) => {
    if (!isOwn({ origin, room })) return changeRoom(context, at, () => ({ monster: false }));
    const page = writtenPage(context, pageId);
    if (!takeOut(context, at, origin) || !page) return;
    if (isUnique(page)) setFields(page.id, { at: undefined, room: undefined })(context);
    else if (isSameRoom(roomNamedBy(context, page), at)) setFields(page.id, { room: undefined })(context);
  });

/** Changes how many there are of the referee's creature whose band has this `origin`. */
export const setNumberInRoom = (site: string, room: number, origin: string, typed: string): Move =>
  onRoom(site, room, (context, at) =>
    changeRoom(context, at, ({ creatures }) => ({
      creatures: withKeys(creatures).map((creature) =>
        isWithin(origin, creaturePath(room, creature.key))
          ? { ...creature, count: checkedCount(typed) }
          : creature,
      ),
    })),
  );

/** Gives a room the referee's own trap. With no words, it has none. */
export const setTrap = (site: string, room: number, typed: string): Move =>
  onRoom(site, room, (context, at) => changeRoom(context, at, () => ({ trap: checkedText('note', typed) })));

/** Gives a room an exact treasure, in which an item's name means its page. With no words, the dice decide. */
export const setTreasure = (site: string, room: number, typed: string): Move =>
  onRoom(site, room, (context, at) => {
    const { other = [], ...valuables } = readTreasure(typed, ({ coin, count }) =>
      inGold(context, { ...NO_COINS, [coin]: count }),
    );
    const itemCalled = (name: string): Page | undefined =>
      [pageNamed(context, name), pageNamed(context, name.replace(/^(an?|the) /i, ''))].find(
        (page) => page?.kind === 'item' && canBePlaced(page),
      );
    const rest = other.filter((name) => !itemCalled(name));
    const treasure = typed.trim() ? { ...valuables, ...(rest.length > 0 && { other: rest }) } : undefined;
    // A new sum where the party has taken the old one is a new pile, and no correction of what it took.
    const before = placingsOf(context, site)[room]?.treasure;
    const renewed = contentsOf(at.level.entry, room).piles.flatMap((pile) => {
      const sort = (['cp', 'sp', 'gp', 'gems', 'jewellery'] as const).find(
        (what) => what === pile.goods.what,
      );
      const isChanged = sort && canonical([before?.[sort]]) !== canonical([treasure?.[sort]]);
      return isChanged && isOwn(pile) && isTakenFrom(context.world, pile) ? pile.origin : [];
    });
    if (!changeRoom(context, at, () => ({ treasure }), { renewed })) return;
    for (const page of other.flatMap((name) => itemCalled(name) ?? [])) putPageIn(context, at, page);
  });
