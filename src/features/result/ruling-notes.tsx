import type { ReactElement } from 'react';
import { useLibrary } from '../../store/context';

export function RulingNotes({ ids }: { ids: string[] }): ReactElement {
  const { rulings } = useLibrary();
  return (
    <ul className="space-y-1.5 text-sm">
      {ids
        .flatMap((id) => rulings.get(id) ?? [])
        .map(({ id, printed, reading, origin }) => (
          <li key={id} className="flex items-baseline gap-2">
            <span className="caption w-8 shrink-0">{id}</span>
            <p>
              <span className="text-faint">Printed: {printed}</span>{' '}
              <b className="font-semibold">{origin ? 'Stand-in:' : 'Read as:'}</b> {reading}
              {origin && <span className="text-faint"> Origin: {origin}.</span>}
            </p>
          </li>
        ))}
    </ul>
  );
}
