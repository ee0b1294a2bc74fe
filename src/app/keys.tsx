import type { ReactElement } from 'react';
import { closeDialog, useIsFighting } from '../features/frame';
import { useStore } from '../store/context';
import { Dialog } from '../ui/dialog';
import { COMMANDS } from './commands';
import { beginsOrder } from './keyboard';

export function Keys(): ReactElement {
  const store = useStore();
  const isFighting = useIsFighting();
  const working = COMMANDS.map(({ title, keys = [] }) => ({
    title,
    keys: keys.filter((key) => !isFighting || !beginsOrder(key)),
  }));
  return (
    <Dialog title="Keys" onClose={() => closeDialog(store)}>
      <dl className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-1">
        {working.map(
          ({ title, keys }) =>
            keys.length > 0 && (
              <div key={title} className="contents">
                <dt>{title}</dt>
                <dd className="row justify-end">
                  {keys.map((key) => (
                    <kbd key={key} className="text-ink text-sm">
                      {key}
                    </kbd>
                  ))}
                </dd>
              </div>
            ),
        )}
      </dl>
      <p className="hint mt-3">
        On a Mac, Cmd does for Ctrl. Keys rest while you type in a field: <kbd>Esc</kbd> leaves it. Arrow keys
        move along hit points. During a fight, digits and letters go to its box, and this list shows only the
        keys that still work.
      </p>
    </Dialog>
  );
}
