import type { ReactElement, ReactNode } from 'react';
import { aloudOf, pageWithId } from '../../game/binder';
import { dateOf } from '../../game/core';
import { heardOfPage, tellingsOn, type Told } from '../../game/rumours';
import { useView } from '../../store/context';
import { HeardRows, Markdown, PageLink, PageRow } from '../binder';
import { SelectionLink, type PageProps } from '../frame';

function Telling({ told: { entry, time, teller, speaker } }: { told: Told }): ReactElement {
  const view = useView();
  const page = pageWithId(view, speaker);
  return (
    <>
      {' · told on '}
      <SelectionLink to={{ kind: 'entry', id: entry }}>{dateOf(view, time)}</SelectionLink>
      {teller && <> by {page ? <PageLink page={page} /> : <bdi>{teller}</bdi>}</>}
    </>
  );
}

/** Shows each of a page's rumours, whether it is true, and who has told it. */
function OwnRumours({ page }: PageProps): ReactNode {
  const { world } = useView();
  return tellingsOn(world, page).map(({ markdown, isTrue, isWholePage, told }, index) => {
    const isQuoted = isWholePage && aloudOf(page) !== undefined;
    return (
      <PageRow key={index} label="Rumour">
        {isQuoted ? (
          'The quoted text'
        ) : (
          <div className="inline **:inline">
            <Markdown>{markdown}</Markdown>
          </div>
        )}
        <span className="text-faint text-sm">
          {isTrue ? ' · true' : ' · false'}
          {told.length === 0 && ' · not yet told'}
          {told.map((one) => (
            <Telling key={one.entry} told={one} />
          ))}
        </span>
        {isWholePage && !isQuoted && (
          <p className="hint">Speakers say its name. For other words, write a line that starts with &gt;.</p>
        )}
      </PageRow>
    );
  });
}

export function RumourRows({ page }: PageProps): ReactElement {
  const view = useView();
  return (
    <>
      <HeardRows hearings={heardOfPage(view, page)} />
      <OwnRumours page={page} />
    </>
  );
}
