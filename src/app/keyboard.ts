import { focusOrders, isEmptyOrdersBox } from '../features/fight';
import { stageOf } from '../features/frame';
import type { Store } from '../store/store';
import { keyOf } from '../ui/keys';
import { COMMANDS } from './commands';

/** Tests for a key that can begin an order, and so is no shortcut during a fight. */
export const beginsOrder = (key: string): boolean => /^[\p{L}\p{N}+#]$/u.test(key);

const TYPING = 'input:not([type=checkbox], [type=radio], [type=file]), textarea, select';

export function onKey(store: Store, event: KeyboardEvent): void {
  // A browser's autofill sends a keydown with no key.
  if (!event.key || event.repeat || event.altKey) return;
  // Keys pressed in a menu are its own. The target is tested, since choosing an item has closed the menu by now.
  if (event.target instanceof Element && event.target.closest('[role=menu]')) return;
  // Shortcuts are off while any dialog is open, including one that a panel opened by itself.
  if (store.getState().screen.dialog || document.querySelector('dialog[open]')) return;
  const field =
    event.target instanceof HTMLElement && event.target.matches(TYPING) ? event.target : undefined;
  if (field && event.key === 'Escape') return field.blur();
  const key = keyOf(event);
  const isChoosing = field?.matches('section:not(#result) select');
  // During a fight, digits and letters move the focus to the orders box, as does Enter unless it is on a
  // button. The browser then types the key, or submits the form, in that box.
  // While another tab is being read, its lists and its Enter are left alone.
  const isFightShown = stageOf(store.getState()) === 'fight';
  const isSending = key === 'ENTER' && isFightShown && !(event.target as Element).closest?.('button');
  if (store.getState().world.fight.current && (beginsOrder(key) || isSending))
    return !field || (isChoosing && isFightShown) ? focusOrders(store) : undefined;
  const command = COMMANDS.find(({ keys }) => keys?.includes(key));
  // In a field only Ctrl+K works. Digits also work in a panel's list, as no option begins with one, and so
  // does punctuation in the empty orders box, as no order begins with it.
  const isPunctuation = key.length === 1 && !beginsOrder(key);
  const isMeant =
    key === 'Ctrl+K' ||
    (/^\d$/.test(key) && isChoosing) ||
    (isPunctuation && field && isEmptyOrdersBox(field));
  if (!command || (field && !isMeant)) return;
  event.preventDefault();
  command.run(store);
}
