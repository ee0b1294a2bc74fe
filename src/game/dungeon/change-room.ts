import { isWithin, join, type Throw } from '../../engine/dice';
import {
  ownPath,
  withKeys,
  type Keyed,
  type LevelRollInputs,
  type PlacedCreature,
} from '../../engine/dungeon';
import { rerun } from '../../engine/revise';
import { creatureOfPage, type Page } from '../binder';
import { canonical, diceSource, heldIn, reviseEntry, rollOf, type Move, type MoveContext } from '../core';
import { survivorCount } from '../creatures';
import { goodsOfPage } from '../goods';
import { itemPath, type Placing, type Placings } from './placing';
import { isUnique, placementsOf, type RoomAt } from './room-pages';

// What the referee puts in a room is an input of the level's roll, so these functions revise that roll.

/** Rerolls the throws at `paths`, after `place` has changed what the referee put in the rooms. */
export const restocking = (
  site: string,
  paths: string[],
  place: (placed: Placings) => Placings,
  isAgreed = false,
): Move =>
  reviseEntry(
    site,
    (roll, context, entry) => {
      const inputs = roll.inputs as LevelRollInputs;
      const slain = heldIn(entry, 'band')
        .filter((band) => survivorCount(context.world, band) === 0)
        .flatMap(({ origin }) => (paths.some((path) => isWithin(origin, path)) ? [] : origin));
      const isDropped = (made: Throw): boolean => paths.some((path) => isWithin(made.path, path));
      return rerun(
        context.library,
        roll,
        { ...inputs, slain, placed: place(inputs.placed ?? {}) },
        diceSource(context),
        isDropped,
      );
    },
    paths,
    isAgreed,
  );

export const placingsOf = (context: MoveContext, site: string): Placings =>
  rollOf<'rollLevel'>(context, site).inputs.placed ?? {};

export interface Revising {
  /** The entities at these paths get new ids, even if something like them was there before. */
  renewed?: string[];
  /** The change corrects something that the party has met, and so reaches earlier sessions too. */
  isCorrection?: boolean;
}

/** Changes what the referee has put in a room. It returns false if the level has refused the change. */
export function changeRoom(
  context: MoveContext,
  { level: { site }, room }: RoomAt,
  change: (placing: Placing) => Placing,
  { renewed = [], isCorrection }: Revising = {},
): boolean {
  const before = placingsOf(context, site)[room] ?? {};
  const next = { ...before, ...change(before) };
  if (canonical(next) === canonical(before)) return true;
  const entry = context.entry(site);
  // Naming a path makes this count as a reroll, which leaves an earlier session's copy of the key as it was.
  const paths = [join(ownPath(room), '_changed'), ...renewed];
  restocking(site, paths, (placed) => ({ ...placed, [room]: next }), isCorrection)(context);
  return context.entry(site) !== entry;
}

export function withAdded<Some extends object>(
  list: (Some & Keyed)[] | undefined,
  one: Some,
): (Some & Keyed)[] {
  const keyed = withKeys(list);
  return [...keyed, { ...one, key: Math.max(0, ...keyed.map(({ key }) => key)) + 1 }];
}

export const creaturePath = (room: number, key: number): string => join(ownPath(room), key);

/** Takes out the referee's creature or item whose band or pile has this `origin`. */
export const takeOut = (context: MoveContext, at: RoomAt, origin: string): boolean =>
  changeRoom(context, at, ({ creatures, items }) => ({
    creatures: withKeys(creatures).filter(({ key }) => !isWithin(origin, creaturePath(at.room, key))),
    items: withKeys(items).filter(({ key }) => origin !== itemPath(at.room, key)),
  }));

export const addCreature = (context: MoveContext, at: RoomAt, creature: PlacedCreature): boolean =>
  changeRoom(context, at, ({ creatures }) => ({ creatures: withAdded(creatures, creature) }));

export const isSameRoom = (one?: RoomAt, other?: RoomAt): boolean =>
  one?.level.site === other?.level.site && one?.room === other?.room;

/** Adds a page to a room. A person or an item leaves any other. It returns false if a level has refused. */
export function addPageTo(context: MoveContext, at: RoomAt, page: Page, count?: string): boolean {
  if (!isUnique(page)) return addCreature(context, at, { ...creatureOfPage(page), ...(count && { count }) });
  const now = placementsOf(context, page.id);
  const isThere =
    now.some((other) => isSameRoom(other, at)) ||
    (page.kind === 'person'
      ? addCreature(context, at, creatureOfPage(page))
      : changeRoom(context, at, ({ items }) => ({ items: withAdded(items, goodsOfPage(page)) })));
  return isThere && now.every((other) => isSameRoom(other, at) || takeOut(context, other, other.held.origin));
}
