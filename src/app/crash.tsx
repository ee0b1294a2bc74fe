import type { ReactElement } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { backUp } from '../features/campaign';
import { Notice } from '../features/frame';
import { useStore } from '../store/context';
import { messageOf } from '../store/state';
import { Button } from '../ui/button';

/** Replaces the screen when rendering has failed. The store still works, so a backup can be made. */
export function Crash({ error }: FallbackProps): ReactElement {
  const store = useStore();
  return (
    <main className="card mx-auto mt-16 max-w-2xl space-y-3 p-6">
      <h1 className="font-serif text-2xl font-semibold">The screen could not be drawn</h1>
      <p role="alert" className="text-accent font-serif text-lg wrap-anywhere">
        {messageOf(error)}
      </p>
      <p>Your campaign has not been touched. Reload the page to go on, or save a backup first.</p>
      <div className="row">
        <Button look="main" onClick={() => location.reload()}>
          Reload
        </Button>
        <Button onClick={() => backUp(store)}>Back up</Button>
      </div>
      <Notice />
    </main>
  );
}
