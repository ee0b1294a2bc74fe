import { useMemo, type ReactNode } from 'react';
import { stillToBeFound } from '../../game/campaign';
import { useView } from '../../store/context';
import { useMore } from '../../ui/more';
import { LinkToEntry } from './links';

/** Links to the hoards and dungeon keys that the party has yet to reach, newest first, if there are any. */
export function WaitingList(): ReactNode {
  const view = useView();
  const waiting = useMemo(() => stillToBeFound(view).reverse(), [view]);
  const [shown, more] = useMore(waiting, 10, 'entries');
  return (
    waiting.length > 0 && (
      <>
        <h3 className="subhead">Still to be found</h3>
        <ul aria-label="Still to be found">
          {shown.map(({ id, place, summary }) => (
            <li key={id}>
              <LinkToEntry
                to={id}
              >{`${view.game.placeName(view, id)?.full ?? place}: ${summary}`}</LinkToEntry>
            </li>
          ))}
        </ul>
        {more}
      </>
    )
  );
}
