import type { ReactNode } from 'react';
import { counted } from '../game/core';
import { useSelector } from '../store/context';

/** Stands in for the screen while much is being fetched from disk. A quick opening shows nothing. */
export function Opening(): ReactNode {
  const fetched = useSelector(({ disk }) => disk.fetched);
  return (
    fetched && (
      <main className="card mx-auto mt-16 max-w-2xl space-y-3 p-6">
        <h1 className="font-serif text-2xl font-semibold">Reading your campaigns from disk</h1>
        <p role="status">{counted(fetched, 'record')} so far.</p>
      </main>
    )
  );
}
