import { focusOrders } from '../features/fight';
import type { Store } from '../store/store';
import { COMMANDS } from './commands';

/** Names a key press, such as "Ctrl+Shift+Z". "Ctrl" also stands for Cmd. */
const keyOf = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string =>
  `${ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}` : ''}${key.toUpperCase()}`;

const TYPING = 'input:not([type=checkbox], [type=radio], [type=file]), textarea, select';

export function onKey(store: Store, event: KeyboardEvent): void {
  // A browser's autofill sends a keydown with no key.
  if (!event.key || event.repeat || event.altKey) return;
  // Shortcuts are off while any dialog is open, including one that a panel opened by itself.
  if (store.getState().screen.dialog || document.querySelector('dialog[open]')) return;
  const field =
    event.target instanceof HTMLElement && event.target.matches(TYPING) ? event.target : undefined;
  if (field && event.key === 'Escape') return field.blur();
  const key = keyOf(event);
  const isChoosing = field?.matches('section:not(#result) select');
  // During a fight, digits and letters move the focus to the orders box, as does Enter unless it is on a
  // button. The browser then types the key, or submits the form, in that box.
  const isOrder =
    /^[\p{L}\p{N}+]$/u.test(key) || (key === 'ENTER' && !(event.target as Element).closest?.('button'));
  if (isOrder && store.getState().world.fight.current && (!field || isChoosing)) return focusOrders();
  const command = COMMANDS.find(({ keys }) => keys?.includes(key));
  // In a field only Ctrl+K works. Digits also work in a panel's list, as no option begins with one.
  const isMeant = key === 'Ctrl+K' || (/^\d$/.test(key) && isChoosing);
  if (!command || (field && !isMeant)) return;
  event.preventDefault();
  command.run(store);
}
