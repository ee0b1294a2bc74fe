import type { WrittenCreature } from '../../engine/creatures';
import { isWithin } from '../../engine/dice';
import { withKeys } from '../../engine/dungeon';
import {
  creatureOfPage,
  dungeonOf,
  fieldOf,
  setFields,
  writtenPage,
  writtenPages,
  type Page,
} from '../binder';
import { canonical, heldIn, type Entry, type MoveContext, type World } from '../core';
import { creaturesOf, isBandPlayed, survivorCount, type Band } from '../creatures';
import { goodsOfPage } from '../goods';
import { isTakenFrom } from '../treasure';
import { levelIn, type Level } from './level';
import { itemPath } from './placing';
import { addPageTo, changeRoom, creaturePath, isSameRoom, takeOut } from './change-room';
import {
  canBePlaced,
  dungeonOfLevel,
  fieldsFor,
  hasHeld,
  isSpent,
  isUnique,
  levelEntries,
  namedByPage,
  pageOfHeld,
  placementsOf,
  roomNamedBy,
  type Placement,
} from './room-pages';

// These functions keep the rooms in step with the pages that are in them.

/** Tests whether the party has slain or taken what a page put in a room, which then stays as it is. */
const isSettled = (world: World, { held }: Placement): boolean =>
  held.is === 'pile' ? isTakenFrom(world, held) : survivorCount(world, held) === 0;

const isHurt = (world: World, band: Band): boolean =>
  creaturesOf(world, band).some(({ damage }) => damage > 0);

const placeKey = (page?: Page): string =>
  canonical([page?.kind, ...['at', 'room'].map((name) => page && fieldOf(page, name))]);

/** Runs a change to the rooms that is no move of its own, and so leaves the screen and Undo's name alone. */
function quietly(context: MoveContext, name: string, change: () => boolean): void {
  const { selected, label, notice } = context.outcome;
  const isDone = change();
  Object.assign(context.outcome, { selected, label, notice });
  if (!isDone)
    context.tell(
      `The tables have changed since that dungeon was rolled, so its rooms cannot follow ${name}.`,
    );
}

/** Moves a page to the room that its fields name. `before` is the page as it was. */
function followPlace(context: MoveContext, before: Page | undefined, after: Page | undefined): boolean {
  const id = (after ?? before)?.id ?? '';
  const now = placementsOf(context, id);
  const isSameKind = !before || before.kind === after?.kind;
  const wanted = after && roomNamedBy(context, after, now[0]);
  // A creature may be in many rooms, and its fields speak for only one of them.
  const named = before && roomNamedBy(context, before);
  const leaving = now.filter(
    (one) =>
      !isSettled(context.world, one) &&
      (!after || !isSameKind || (!isSameRoom(one, wanted) && (isUnique(after) || isSameRoom(one, named)))),
  );
  if (!leaving.every((one) => takeOut(context, one, one.held.origin))) return false;
  const isThere = now.some((one) => !leaving.includes(one) && isSameRoom(one, wanted));
  return !after || !wanted || isThere || isSpent(context, id) || addPageTo(context, wanted, after);
}

/** Brings a room's copy of a creature up to date. Its number is the room's, and so are hit points that differ. */
function updated<Copy extends WrittenCreature>(
  copy: Copy,
  was: WrittenCreature,
  { name, look, figures, hitPoints, ...rest }: WrittenCreature,
  isWounded: boolean,
): Copy {
  // Other hit points could raise the dead. The other figures of a wounded band are read from its page.
  if (isWounded) return { ...copy, name, look };
  const hasOwn = canonical([copy.hitPoints]) !== canonical([was.hitPoints]);
  return {
    ...copy,
    ...rest,
    count: copy.count,
    name,
    look,
    // A pasted key may have given figures that the page never had.
    figures: was.figures || figures ? figures : copy.figures,
    hitPoints: hasOwn ? copy.hitPoints : hitPoints,
  };
}

/** Revising a level is slow, so it is left alone for what is read from the page as it is shown: a look, or an item's worth. */
function followWords(context: MoveContext, placement: Placement, before: Page, after: Page): boolean {
  const [{ world }, { held, room }] = [context, placement];
  if (held.is === 'pile')
    return (
      before.name === after.name ||
      changeRoom(context, placement, ({ items }) => ({
        items: withKeys(items).map((item) =>
          itemPath(room, item.key) === held.origin ? { ...goodsOfPage(after), key: item.key } : item,
        ),
      }))
    );
  const [was, is] = [creatureOfPage(before), creatureOfPage(after)];
  return (
    canonical({ ...was, look: !was.look }) === canonical({ ...is, look: !is.look }) ||
    changeRoom(
      context,
      placement,
      ({ creatures }) => ({
        creatures: withKeys(creatures).map((copy) =>
          'name' in copy && isWithin(held.origin, creaturePath(room, copy.key))
            ? updated(copy, was, is, isHurt(world, held))
            : copy,
        ),
      }),
      { isCorrection: isBandPlayed(world, held) },
    )
  );
}

/** Puts in their rooms the pages that were at a place before it had these levels, or before it had this name. */
function gatherPages(context: MoveContext, levels: Entry[]): void {
  const isNew = ({ site }: Level): boolean => levels.some(({ id }) => id === site);
  const named = writtenPages(context).filter(
    (page) => canBePlaced(page) && namedByPage(context, page, levels).length > 0,
  );
  for (const { id } of named) {
    const page = writtenPage(context, id);
    const wanted = page && placementsOf(context, id).length === 0 && roomNamedBy(context, page);
    if (wanted && isNew(wanted.level) && !hasHeld(wanted.level.entry, id))
      quietly(context, page.name, () => followPlace(context, undefined, page));
  }
}

/** Follows a page that has been made, changed or deleted. Most changes are typing, and end at the first tests. */
export function followPage(context: MoveContext, before: Page | undefined, after: Page | undefined): void {
  const dungeon = after && dungeonOf(after);
  if (dungeon && (dungeon !== (before && dungeonOf(before)) || after.name !== before?.name))
    gatherPages(
      context,
      levelEntries(context).filter((entry) => dungeonOfLevel(entry) === dungeon),
    );
  const page = [after, before].find((one) => one && canBePlaced(one));
  if (!page || (!before && !fieldOf(page, 'at')) || levelEntries(context).length === 0) return;
  if (placeKey(before) !== placeKey(after))
    quietly(context, page.name, () => followPlace(context, before, after));
  if (!before || before.kind !== after?.kind) return;
  for (const placement of placementsOf(context, page.id))
    if (!isSettled(context.world, placement))
      quietly(context, page.name, () => followWords(context, placement, before, after));
}

/** Sets the fields of the people and items that a new level was made with, and brings in those that are at it. */
export function followNewLevel(context: MoveContext, entry: Entry): void {
  const level = levelIn(context, entry);
  if (!level) return;
  const seen = new Set<string>();
  for (const held of [...heldIn(entry, 'band'), ...heldIn(entry, 'pile')].reverse()) {
    const page = writtenPage(context, pageOfHeld(held));
    if (!page || !isUnique(page) || seen.has(page.id)) continue;
    seen.add(page.id);
    const at = { level, room: held.room ?? 1 };
    // The party may have slain or taken it elsewhere, and then it is not here.
    if (isSpent(context, page.id)) {
      for (const one of placementsOf(context, page.id).filter((one) => one.level.site === entry.id))
        quietly(context, page.name, () => takeOut(context, one, one.held.origin));
      continue;
    }
    quietly(context, page.name, () => addPageTo(context, at, page));
    setFields(page.id, fieldsFor(context, at))(context);
  }
  gatherPages(context, [entry]);
}
