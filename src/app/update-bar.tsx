import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Bar } from '../features/frame';
import { Button } from '../ui/button';

/**
 * Holds a new version of the app, which either `waits` for the referee or has been `taken` in another tab.
 * Calling `take` moves this tab to it.
 */
export const useUpdate = create<{ update?: { stage: 'waits' | 'taken'; take: () => void } }>(() => ({}));

export function UpdateBar(): ReactNode {
  const { update } = useUpdate();
  if (update?.stage === 'taken') {
    return (
      <Bar text="Another tab has taken a new version. Reload this one too: your log is kept.">
        <Button onClick={update.take}>Reload</Button>
      </Bar>
    );
  }
  return (
    update && (
      <Bar text="A new version is ready. Take it when there is a pause: your log is kept.">
        <Button onClick={update.take}>Update now</Button>
        <Button onClick={() => useUpdate.setState({ update: undefined })}>Later</Button>
      </Bar>
    )
  );
}
