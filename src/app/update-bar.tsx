import { use, useSyncExternalStore, type ReactNode } from 'react';
import { create } from 'zustand';
import { backUp } from '../features/campaign';
import { Bar } from '../features/frame';
import { StoreContext } from '../store/context';
import { Button } from '../ui/button';

/**
 * Holds a new version of the app, which either `waits` for the referee or has been `taken` in another tab.
 * Calling `take` moves this tab to it.
 */
export const useUpdate = create<{ update?: { stage: 'waits' | 'taken'; take: () => void } }>(() => ({}));

const NO_STORE = (): (() => void) => () => undefined;

export function UpdateBar(): ReactNode {
  const { update } = useUpdate();
  // There is no store on the page that says that the screen cannot start.
  const store = use(StoreContext);
  const hasUnsaved = useSyncExternalStore(store?.state.subscribe ?? NO_STORE, () => store?.hasUnsavedMoves());
  if (!update) return undefined;
  const take = async (): Promise<void> => {
    await store?.flush();
    if (!store?.hasUnsavedMoves()) update.take();
  };
  if (store && hasUnsaved) {
    return (
      <Bar text="A new version is ready. It waits, because taking it now would lose the moves that are not saved.">
        <Button onClick={() => backUp(store)}>Back up</Button>
        <Button onClick={update.take}>Update, and lose them</Button>
      </Bar>
    );
  }
  return update.stage === 'taken' ? (
    <Bar text="Another tab has taken a new version. Reload this one too: your log is kept.">
      <Button onClick={take}>Reload</Button>
    </Bar>
  ) : (
    <Bar text="A new version is ready. Take it when there is a pause: your log is kept.">
      <Button onClick={take}>Update now</Button>
      <Button onClick={() => useUpdate.setState({ update: undefined })}>Later</Button>
    </Bar>
  );
}
