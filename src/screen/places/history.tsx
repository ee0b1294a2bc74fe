import type { ReactElement, ReactNode } from 'react';
import { dayAndTime } from '../../display/words';
import { canOpen } from '../../game/telling';
import { useMore } from '../../ui/more';
import { EntryLink } from '../result/links';
import { useHistory, useStore } from '../store';

function Happening({ id }: { id: string }): ReactNode {
  const entry = useHistory((records) => records.get('entries', id));
  const isThere = useStore(({ world }) => entry && canOpen(world, entry));
  return (
    entry &&
    isThere && (
      <li>
        <EntryLink word={dayAndTime(entry.time)} to={id} />
      </li>
    )
  );
}

/** Links to the log, newest first. `entries` are oldest first. */
export function History({ entries = [] }: { entries?: readonly string[] }): ReactElement {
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
