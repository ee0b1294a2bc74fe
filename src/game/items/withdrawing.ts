import { fieldOf, setFields, type Page } from '../binder';
import { heldIn, withInputs, type Entry, type MoveContext } from '../core';
import { takeItemBack } from '../ledger';
import { isItemTaken, type AddedItems } from '../treasure';
import { pilesOfItem } from './whereabouts';

// Putting an item somewhere takes it from where it was.

const itemsIn = (entry: Entry | undefined): string[] =>
  (entry ? heldIn(entry, 'pile') : []).flatMap(({ goods }) => goods.page ?? []);

/** Takes an item out of every hoard that has it, other than the entry `except`. What is on screen stays there. */
function withdraw(context: MoveContext, page: string, except?: string): void {
  const { selected } = context.outcome;
  for (const { entry, pile } of pilesOfItem(context.world, page)) {
    if (entry.id === except || pile.room || !itemsIn(context.get('entries', entry.id)).includes(page))
      continue;
    withInputs<AddedItems>(entry.id, ({ items = [] }) => ({
      items: items.filter((item) => item.page !== page),
    }))(context);
  }
  context.outcome.selected = selected;
}

/** Takes an item from everywhere but the `hoard`, and sets its `at` field. A room lets go of it when that changes. */
export function moveTo(context: MoveContext, page: string, at: string | undefined, hoard?: string): void {
  withdraw(context, page, hoard);
  takeItemBack(context, page);
  setFields(page, { at, room: undefined })(context);
}

/**
 * Frees an item for the party to gain. One at a shop, a place or a person keeps its `at` field, so that it is there
 * again if the entry is taken back.
 */
export function release(context: MoveContext, page: string): void {
  if (pilesOfItem(context.world, page).length > 0) moveTo(context, page, undefined);
  else takeItemBack(context, page);
}

/** An unfound item leaves its hoard when its page is deleted, becomes another kind, or is given another place. */
export function followPage(context: MoveContext, before: Page | undefined, after: Page | undefined): void {
  if (before?.kind !== 'item' || isItemTaken(context.world, before.id)) return;
  const isPlaced = after && !fieldOf(before, 'at') && fieldOf(after, 'at');
  if (after?.kind !== 'item' || isPlaced) withdraw(context, before.id);
  // If the party left the item behind and the referee now moves it, it counts as not yet found again.
  if (isPlaced || (after && fieldOf(before, 'room') !== fieldOf(after, 'room')))
    takeItemBack(context, before.id);
}
