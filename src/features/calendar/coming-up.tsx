import { useMemo, type ReactElement, type ReactNode } from 'react';
import { pageWithId } from '../../game/binder';
import { comingUp, hintsOf, unnamedPageOf, type Upcoming } from '../../game/calendar';
import { dateAndTime, selectionOf, shortDateOf } from '../../game/core';
import { withoutLinks } from '../../import/pages/links';
import { useCampaign, useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { useMore } from '../../ui/more';
import { TextLink } from '../../ui/text-link';
import { LinkedText, openPage, PageLink } from '../binder';
import { SelectionLink } from '../frame';

function PageHint({ upcoming }: { upcoming: Upcoming }): ReactNode {
  const page = unnamedPageOf(useView(), upcoming);
  if (!page) return undefined;
  return (
    <>
      {' · '}
      <PageLink page={page} />
    </>
  );
}

/** Shows a row's day, which leads to where it was written. */
function Day({ upcoming: { time, to } }: { upcoming: Upcoming }): ReactNode {
  const [store, view] = [useStore(), useView()];
  const page = pageWithId(view, selectionOf('page', to)?.id);
  const day = shortDateOf(view, time);
  if (!to) return day;
  return (
    <TextLink
      title={`${dateAndTime(view, time)}. Open where it was written.`}
      className="decoration-dotted"
      onFollow={() => (page ? openPage(store, page) : store.select(to))}
    >
      {day}
    </TextLink>
  );
}

function Row({ upcoming }: { upcoming: Upcoming }): ReactElement {
  const [store, { calendar }] = [useStore(), useCampaign()];
  const { text, cancel } = upcoming;
  const hints = hintsOf(upcoming);
  return (
    <li className="group flex items-baseline gap-2 py-0.5">
      <span className={`caption shrink-0 wrap-anywhere ${calendar ? 'w-26' : 'w-16'}`}>
        <Day upcoming={upcoming} />
      </span>{' '}
      <p dir="auto" className="min-w-0 grow font-serif wrap-anywhere">
        <LinkedText text={text} />
        <span className="text-faint text-sm">
          {hints && ` · ${hints}`}
          <PageHint upcoming={upcoming} />
        </span>
      </p>
      {cancel && (
        <Button
          look="small plain"
          className="on-hover"
          aria-label={`Call off: ${withoutLinks(text)}`}
          onClick={() => store.play(cancel)}
        >
          Call off
        </Button>
      )}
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
