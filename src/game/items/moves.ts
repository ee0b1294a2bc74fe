import { linkTo } from '../../import/pages/links';
import { pageNamed, pageToChange, placeOf, priceFactorAt, type Page } from '../binder';
import { whyNoTrade } from '../city';
import {
  heldIn,
  withInputs,
  type Fact,
  type Move,
  type MoveContext,
  type PlayableEntry,
  type View,
} from '../core';
import {
  coinWords,
  goodsOfPage,
  inWholeCoins,
  repricedCoins,
  seenAs,
  withShortLook,
  type Coins,
} from '../goods';
import { dealingDisplay, spend } from '../ledger';
import { isUnfound, itemPileId, type AddedItems } from '../treasure';
import { moveTo, release } from './withdrawing';

// These moves put an item in a hoard, a shop or the ledger. The dungeon puts one in a room.

/** Returns the hoards that the party has yet to find, newest first. A room's treasure is not among them. */
export const unfoundHoards = ({ world }: View): PlayableEntry[] =>
  [...world.playable.entries.values()]
    .filter(
      (entry) =>
        !entry.hidden &&
        (heldIn(entry, 'worth').length > 0 || entry.follows.some(({ kind }) => kind === 'map')) &&
        heldIn(entry, 'pile').some((pile) => !pile.room && isUnfound(world, pile)),
    )
    .reverse();

export const putInHoard =
  (id: string, hoard: string): Move =>
  (context) => {
    const page = pageToChange(context, id);
    context.setUndoLabel(`putting ${page.name} in a hoard`);
    withInputs<AddedItems>(hoard, ({ items = [] }) => ({
      items: [...items.filter((item) => item.page !== id), goodsOfPage(page)],
    }))(context);
    if (context.changes.length > 0) moveTo(context, id, undefined, hoard);
  };

export const putInShop =
  (id: string, building: string): Move =>
  (context) => {
    const [page, shop] = [pageToChange(context, id), pageToChange(context, building)];
    if (pageNamed(context, shop.name)?.id !== building)
      throw new Error(`Another page is called ${shop.name} too. Rename one of them first.`);
    context.setUndoLabel(`putting ${page.name} in ${shop.name}`);
    moveTo(context, id, linkTo(shop.name));
  };

/** Takes an item from wherever it is, and returns the fact that puts it in the ledger. */
function gaining(context: MoveContext, page: Page): Fact {
  release(context, page.id);
  const id = itemPileId(page.id);
  return { is: 'took', pile: { is: 'pile', id, path: '', origin: '', hoard: '', goods: goodsOfPage(page) } };
}

function isOwned({ world: { treasure, ledger } }: View, page: string): boolean {
  const { sold, isGone } = ledger.fates.get(itemPileId(page)) ?? {};
  return treasure.taken.has(itemPileId(page)) && !sold && !isGone;
}

function namesOf({ world }: View, page: Page): [ours: string, theirs: string] {
  const isIdentified = world.treasure.identified.has(itemPileId(page.id));
  return [page.name, seenAs(withShortLook(goodsOfPage(page)), isIdentified)];
}

export const giveToParty =
  (id: string): Move =>
  (context) => {
    const page = pageToChange(context, id);
    if (isOwned(context, id)) return;
    const [ours, theirs] = namesOf(context, page);
    context.setUndoLabel(`giving ${ours} to the party`);
    const display = dealingDisplay('Ledger', `Gained ${ours}`, `Gained ${theirs}`);
    context.log({ move: 'dealing', aside: true, display, facts: [gaining(context, page)] });
  };

/** Returns an item's worth, at the prices of the place where it is. */
export function priceOfItem(view: View, page: Page): Coins | undefined {
  const { worth } = goodsOfPage(page);
  return worth && repricedCoins(view, worth, priceFactorAt(view, placeOf(view, page)?.id));
}

/** Has the party buy an item. `shop` is the name of the place, which the players are told. */
export const buyItem =
  (id: string, shop: string): Move =>
  (context) => {
    const page = pageToChange(context, id);
    if (isOwned(context, id)) return;
    const refusal = whyNoTrade(context, placeOf(context, page)?.id);
    if (refusal) return context.tell(refusal);
    const worth = priceOfItem(context, page);
    if (!worth) return context.tell(`${page.name} has no price. Give it a worth on its page.`);
    const [ours = '', theirs] = namesOf(context, page).map(
      (name) => `Bought: ${name}, ${coinWords(worth, ' ')}`,
    );
    context.setUndoLabel(`buying ${page.name}`);
    spend(context, inWholeCoins(context, worth), dealingDisplay(shop, ours, theirs), gaining(context, page));
  };
