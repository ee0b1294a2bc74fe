import type { ReactElement } from 'react';
import { closeDialog } from '../features/frame';
import { useStore } from '../store/context';
import { Dialog } from '../ui/dialog';
import { COMMANDS } from './commands';

export function Keys(): ReactElement {
  const store = useStore();
  return (
    <Dialog title="Keys" onClose={() => closeDialog(store)}>
      <dl className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-1">
        {COMMANDS.map(
          ({ title, keys }) =>
            keys && (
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
        move along hit points. During a fight, digits and letters go to its box.
      </p>
    </Dialog>
  );
}
