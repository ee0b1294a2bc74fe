import { focusOrders } from '../features/fight';
import type { Store } from '../store/store';
import { COMMANDS } from './commands';

/** "Ctrl" stands for Cmd too. */
const keyOf = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string =>
  `${ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}` : ''}${key.toUpperCase()}`;

const TYPING = 'input:not([type=checkbox], [type=radio], [type=file]), textarea, select';

export function onKey(store: Store, event: KeyboardEvent): void {
  // A browser's autofill sends a keydown with no key.
  if (!event.key || event.repeat || event.altKey) return;
  // A panel may open a dialog of its own.
  if (store.getState().screen.dialog || document.querySelector('dialog[open]')) return;
  const field =
    event.target instanceof HTMLElement && event.target.matches(TYPING) ? event.target : undefined;
  if (field && event.key === 'Escape') return field.blur();
  const key = keyOf(event);
  const isChoosing = field?.matches('section:not(#result) select');
  // During a fight, digits and letters are orders, and Enter is one unless it is pressing a button.
  // The browser types the key, or sends the form, where the focus has gone.
  const isOrder =
    /^[\p{L}\p{N}+]$/u.test(key) || (key === 'ENTER' && !(event.target as Element).closest?.('button'));
  if (isOrder && store.getState().world.fight.current && (!field || isChoosing)) return focusOrders();
  const command = COMMANDS.find(({ keys }) => keys?.includes(key));
  // Choosing from a panel's list is not typing, and none of its choices begins with a digit.
  const isMeant = key === 'Ctrl+K' || (/^\d$/.test(key) && isChoosing);
  if (!command || (field && !isMeant)) return;
  event.preventDefault();
  command.run(store);
}
