import { lazy, Suspense, useDeferredValue, useEffect, type ReactElement } from 'react';
import { dayAndTime } from '../display/words';
import { logOf, rolledFrom, shownEntry } from '../store/log';
import type { Entry } from '../store/records';
import { rewriteNote } from '../store/on-demand';
import { getState, useStore } from '../store/state';
import { Fence } from '../ui/fence';
import { TextSetting } from '../ui/fields';
import { EntryActions } from './entry-actions';
import { Lines } from './line';
import { Links } from './links';
import { Avoid } from './offers';
import { Welcome } from './welcome';

const CarriedOver = lazy(() => import('./carried-over'));
const Richness = lazy(() => import('./richness'));

/** What can wait is neither fetched nor drawn until the result itself is. */
function Afterwards({ children }: { children: ReactElement }): ReactElement {
  return <Suspense>{useDeferredValue(true, false) && children}</Suspense>;
}

function Opened({ entry }: { entry: Entry }): ReactElement {
  const { place, headline, lines, among, tally } = entry.display;
  // A key opens at the room that the party entered last.
  useEffect(() => {
    const door = rolledFrom(logOf(getState()), entry.id).findLast(({ roller }) => roller === 'openDoor');
    const room = document.getElementById(`line-${door?.from?.path.replace(/\/monster$/, '')}`);
    // Rooms that are not drawn have only a guessed height, and the scroll would land short.
    room?.parentElement?.setAttribute('data-all-drawn', '');
    room?.scrollIntoView();
  }, [entry.id]);
  return (
    <>
      <div className="border-rule border-b px-4 pt-1.5 pb-2">
        <div className="row justify-between">
          <p className="caption min-w-0 wrap-anywhere">
            {place} · {dayAndTime(entry.time)}
            {entry.copyOf && ' · a backup’s version'}
          </p>
          <EntryActions entry={entry} />
        </div>
        <h2
          className={`arrives font-serif leading-tight wrap-anywhere ${headline.length > 120 ? 'max-h-52 overflow-auto text-lg' : 'text-[1.625rem] font-semibold'}`}
        >
          {headline}
        </h2>
        <Avoid entry={entry} />
        <Links entry={entry} />
      </div>
      <div className="relative min-h-0 grow overflow-y-auto px-4 py-1.5">
        {!entry.roller && (
          <TextSetting
            label="Change the note"
            className="my-2 w-full"
            value={headline}
            onCommit={(text) => text && rewriteNote(entry.id, text)}
          />
        )}
        <Lines
          entry={entry}
          lines={lines}
          within={entry.display.players?.starts === 'unfound' ? '' : undefined}
        />
        {among && (
          <Afterwards>
            <Richness among={among} value={tally.value ?? 0} />
          </Afterwards>
        )}
      </div>
    </>
  );
}

export function Result(): ReactElement {
  const entry = useStore(shownEntry);
  const selected = useStore((state) => state.selected);
  // In a small window the result lies below the panels.
  useEffect(() => {
    if (selected) document.getElementById('result')?.scrollIntoView?.({ block: 'nearest' });
  }, [selected]);
  const hasPast = useStore((state) => logOf(state).length > 0);
  return (
    <section
      id="result"
      tabIndex={-1}
      aria-label="Result"
      className="card flex min-h-48 min-w-0 flex-col max-lg:max-h-[90dvh] lg:contain-strict"
    >
      <Fence key={entry?.id} what="This entry">
        {entry ? <Opened entry={entry} /> : <Suspense>{hasPast ? <CarriedOver /> : <Welcome />}</Suspense>}
      </Fence>
    </section>
  );
}
