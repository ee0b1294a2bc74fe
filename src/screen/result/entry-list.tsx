import type { ReactElement } from 'react';
import type { Entry } from '../../game/records/schemas';
import { hasRow } from '../../game/telling';
import { useMore } from '../../ui/more';
import { useWorld } from '../store';
import { EntryLink } from './links';

/** Links to some entries, newest first. */
export function EntryList({ title, entries }: { title: string; entries: readonly Entry[] }): ReactElement {
  const world = useWorld();
  const [shown, more] = useMore(entries.filter((entry) => hasRow(world, entry)).reverse(), 10, 'entries');
  return (
    <>
      <h3 className="subhead">{title}</h3>
      <ul>
        {shown.map(({ id }) => (
          <li key={id}>
            <EntryLink to={id} />
          </li>
        ))}
        {shown.length === 0 && <li className="hint">None.</li>}
      </ul>
      {more}
    </>
  );
}
