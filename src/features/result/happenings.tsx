import type { ReactElement, ReactNode } from 'react';
import { canOpen, dateAndTime } from '../../game/core';
import { useHistory, useView } from '../../store/context';
import { useMore } from '../../ui/more';
import { EntryLink } from './links';

function Happening({ id }: { id: string }): ReactNode {
  const entry = useHistory((records) => records.get('entries', id));
  const view = useView();
  return (
    entry &&
    canOpen(view, entry) && (
      <li>
        <EntryLink word={dateAndTime(view, entry.time)} to={id} />
      </li>
    )
  );
}

/** Lists links to log entries, newest first. `entries` must be given oldest first. */
export function Happenings({ entries = [] }: { entries?: readonly string[] }): ReactElement {
  const [shown, more] = useMore([...new Set(entries)].reverse(), 10, 'entries');
  return (
    <>
      {shown.length > 0 && (
        <ul aria-label="History">
          {shown.map((id) => (
            <Happening key={id} id={id} />
          ))}
        </ul>
      )}
      {more}
    </>
  );
}
