import * as z from 'zod/mini';
import {
  isFollowedUp,
  joined,
  rolledEntitySchema,
  type Line,
  type NewRolledEntity,
  type RolledEntity,
  type View,
  type World,
} from '../core';
import { currentGoods, detailOf, goodsSchema, without, type Goods, type Placed } from '../goods';

export const isFollowed = (world: World, { id }: RolledEntity): boolean => isFollowedUp(world, 'map', id);

export const pileSchema = rolledEntitySchema('pile', {
  /** This is the path of its hoard's line. It is empty if the hoard is the whole entry. */
  hoard: z.string(),
  goods: goodsSchema,
});

export type Pile = z.infer<typeof pileSchema>;

/** An item that has a page is the same pile wherever it is put and whatever is rerolled, so it is found only once. */
export const itemPileId = (page: string): string => `${page} item`;

/** Tests whether the party has come by a page's item, which is then no longer where its `at` field says. */
export const isItemTaken = (world: World, page: string): boolean =>
  world.treasure.taken.has(itemPileId(page));

export const pileOf = ({ goods, paths: [path = ''] }: Placed, hoard = ''): NewRolledEntity => ({
  is: 'pile',
  ...(goods.page && { id: itemPileId(goods.page) }),
  path,
  origin: path,
  hoard,
  goods,
});

export const isUnfound = (world: World, { id }: Pile): boolean =>
  !world.treasure.taken.has(id) && !world.treasure.left.has(id);

export const partId = (pile: string, entry: string): string => `${pile} part ${entry}`;

/** Returns the id of the pile that a part came from. A pile's own id is returned as it is. */
export const pileIdOf = (id: string): string => id.replace(/ part \S+$/, '');

/** Returns what is left of a pile after the parts that have been taken from it. */
export const remainsOf = (world: World, pile: Pile): Goods =>
  without(
    currentPile(world, pile).goods,
    (world.treasure.parts.get(pile.id) ?? []).flatMap((part) => world.treasure.taken.get(part)?.goods ?? []),
  );

/** Returns a pile, or a copy that was made of it earlier, with any number that has been corrected since. */
function currentPile({ marks }: World, pile: Pile): Pile {
  const now = marks.corrected.get(pile.id);
  return now?.is === 'pile' && !pile.goods.page ? { ...pile, goods: now.goods } : pile;
}

/** Tests whether the party has taken all or some of a pile. */
export const isTakenFrom = ({ treasure }: World, { id }: { id: string }): boolean =>
  treasure.taken.has(id) || treasure.parts.has(id);

/** Tests whether the party has yet to come to a pile, or for a treasure map has yet to follow it. */
export const isPileWaiting = (world: World, pile: Pile): boolean =>
  pile.goods.what === 'map' ? !isFollowed(world, pile) : isUnfound(world, pile);

function fateUpdate(world: World, pile: Pile): Partial<Line> | undefined {
  const { taken, parts, left, identified } = world.treasure;
  // Once a map is followed, the entry at its end is the one copy of its hoard and guardian.
  if (isFollowed(world, pile)) return { fate: 'followed', detail: undefined, lines: undefined };
  if (left.has(pile.id))
    return { fate: joined([parts.has(pile.id) && remainsOf(world, pile).name, 'left behind'], ' ') };
  return taken.has(pile.id) ? { fate: identified.has(pile.id) ? 'found, identified' : 'found' } : undefined;
}

/** Returns what has become of a pile, as changes to its line. An item follows its page until it is found. */
export function pileLineUpdate(view: View, pile: Pile): Partial<Line> | undefined {
  const fate = fateUpdate(view.world, pile);
  if (!pile.goods.page) return fate;
  const goods = view.world.treasure.taken.get(pile.id)?.goods ?? currentGoods(view, pile.goods);
  return { ...fate, text: goods.name, detail: detailOf(goods) };
}
