import { useMemo, type ReactElement, type ReactNode } from 'react';
import { comingUp, hintsOf, type Upcoming } from '../../game/calendar';
import { dateAndTime, shortDateOf } from '../../game/core';
import { withoutLinks } from '../../import/pages/links';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { useMore } from '../../ui/more';
import { LinkedText } from '../binder';
import { SelectionLink } from '../frame';

function Row({ upcoming }: { upcoming: Upcoming }): ReactElement {
  const [store, view] = [useStore(), useView()];
  const { time, text, to, cancel } = upcoming;
  const hints = hintsOf(upcoming);
  const words = withoutLinks(text);
  return (
    <li className="group relative flex items-baseline gap-2 py-0.5">
      <span
        className={`caption shrink-0 wrap-anywhere ${view.campaign.calendar ? 'w-26' : 'w-16'}`}
        title={dateAndTime(view, time)}
      >
        {shortDateOf(view, time)}
      </span>{' '}
      <p dir="auto" className="min-w-0 grow font-serif wrap-anywhere">
        <LinkedText text={text} />
        {hints && <span className="text-faint text-sm"> · {hints}</span>}
      </p>
      <span className="on-hover flex shrink-0 gap-1">
        {to && (
          <Button
            look="small plain"
            aria-label={`Open where it was written: ${words}`}
            title="Open where it was written"
            onClick={() => store.select(to)}
          >
            Open
          </Button>
        )}
        {cancel && (
          <Button look="small plain" aria-label={`Call off: ${words}`} onClick={() => store.play(cancel)}>
            Call off
          </Button>
        )}
      </span>
    </li>
  );
}

export function useComingUp(): Upcoming[] {
  const view = useView();
  return useMemo(() => comingUp(view), [view]);
}

const Rows = ({ rows }: { rows: readonly Upcoming[] }): ReactElement => (
  <ul aria-label="Coming up">
    {rows.map((upcoming) => (
      <Row key={upcoming.key} upcoming={upcoming} />
    ))}
  </ul>
);

export function ComingUp(): ReactElement {
  const [rows, more] = useMore(useComingUp(), 12, 'dates');
  return (
    <>
      <h2 className="subhead">Coming up</h2>
      {rows.length > 0 ? (
        <Rows rows={rows} />
      ) : (
        <p className="hint">
          Nothing is dated. Under the log or on a page, write a line such as “in 3 days: the plate is ready”.
        </p>
      )}
      {more}
    </>
  );
}

const FEW = 5;

/** Lists the next few things to come, if there are any, with a link to the rest. */
export function ComingUpSoon(): ReactNode {
  const all = useComingUp();
  return (
    all.length > 0 && (
      <>
        <h3 className="subhead">Coming up</h3>
        <Rows rows={all.slice(0, FEW)} />
        {all.length > FEW && <SelectionLink to={{ kind: 'overview' }}>See all {all.length}</SelectionLink>}
      </>
    )
  );
}
