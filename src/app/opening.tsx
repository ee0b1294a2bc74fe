import type { ReactNode } from 'react';
import { counted } from '../game/core';
import { useSelector } from '../store/context';
import { useIsSlow } from '../ui/use-is-slow';

/** Stands in for the screen while it catches up with the copy on disk. */
export function Opening(): ReactNode {
  const { standing, fetched } = useSelector(({ disk }) => disk);
  const isSlow = useIsSlow();
  return (
    isSlow &&
    standing === 'saving' && (
      <main className="card mx-auto mt-16 max-w-2xl space-y-3 p-6">
        <h1 className="font-serif text-2xl font-semibold">Catching up with the copy on disk</h1>
        <p role="status">{fetched && `${counted(fetched, 'record')} read so far.`}</p>
      </main>
    )
  );
}
