import { useMemo, type ReactNode } from 'react';
import { grouped } from '../../engine/common';
import { allFinds, isClosed } from '../../game/campaign';
import { useDeferredView } from '../../store/context';
import { useMore } from '../../ui/more';
import { LinkToEntry } from './links';
import { CloseButton, ClosedList } from './settled';

/** Links to the hoards and dungeon keys that the party has yet to reach, newest first, if there are any. */
export function WaitingList(): ReactNode {
  const view = useDeferredView();
  const { open, closed } = useMemo(() => {
    const byClosed = grouped(allFinds(view).reverse(), (end) => isClosed(view, end));
    return { open: byClosed.get(false) ?? [], closed: byClosed.get(true) ?? [] };
  }, [view]);
  const [shown, more] = useMore(open, 10, 'entries');
  return (
    open.length + closed.length > 0 && (
      <>
        <h3 className="subhead">Still to be found</h3>
        {shown.length > 0 && (
          <ul aria-label="Still to be found">
            {shown.map((end) => (
              <li key={end.closing.of} className="flex items-start justify-between gap-1">
                <LinkToEntry to={end.at?.id ?? ''}>{end.text}</LinkToEntry>
                <CloseButton end={end} label="Strike off" />
              </li>
            ))}
          </ul>
        )}
        {more}
        <ClosedList ends={closed} label="struck off" />
      </>
    )
  );
}
