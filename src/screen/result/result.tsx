import { useDeferredValue, useEffect, type ReactElement, type ReactNode } from 'react';
import type { Display } from '../../display/form';
import { heldIn } from '../../game/holdings';
import { isNote, rewriteNote } from '../../game/moves/sundries';
import type { Entry } from '../../game/records/schemas';
import { currentDisplay } from '../../game/telling';
import { PartBoundary } from '../../ui/error-boundary';
import { TextSetting } from '../../ui/fields';
import { LastTime } from '../campaign/last-time';
import { KeyActions } from '../dungeon/key-actions';
import { RoomResult } from '../dungeon/room-result';
import { roomShown } from '../dungeon/shown-room';
import { Subject } from '../places/subject';
import { getState, play, useStore } from '../store';
import { EntryActions } from './entry-actions';
import { Heading } from './heading';
import { Lines } from './line';
import { Richness } from './richness';
import { lastDoorIn, useShownEntry } from './shown';
import { FightSteps } from './steps';
import { Welcome } from './welcome';

/** What can wait is not drawn until the result itself is. */
function Afterwards({ children }: { children: ReactElement }): ReactNode {
  return useDeferredValue(true, false) && children;
}

/** A key opens at the room that a link came from, or else at the one that the party entered last. */
function useOpensAtRoom(entry: Entry, isWhole: boolean): void {
  const { id } = entry;
  const linked = useStore(({ selected }) => (selected?.entry === id ? selected.path : undefined));
  useEffect(() => {
    const opened = getState().records.get('entries', id);
    const path = linked ?? (opened && lastDoorIn(getState().world, opened));
    const room = document.getElementById(`line-${path}`)?.closest('.room');
    // Rooms that are not drawn have only a guessed height, and the scroll would land short.
    room?.parentElement?.setAttribute('data-all-drawn', '');
    room?.scrollIntoView();
  }, [id, linked, isWhole]);
}

function Opened({ entry }: { entry: Entry }): ReactElement {
  const view = useStore((state) => state.view);
  const path = useStore(({ selected }) => (selected?.entry === entry.id ? selected.path : undefined));
  const display = currentDisplay(view, entry);
  const shown = roomShown(entry, path);
  return shown ? (
    <RoomResult key={shown.room} entry={entry} display={display} {...shown} />
  ) : (
    <Whole entry={entry} display={display} />
  );
}

/** A long key's first rooms are drawn at once, and the rest just after. */
const AT_ONCE = 4;

function Whole({ entry, display }: { entry: Entry; display: Display }): ReactElement {
  const { place, headline, lines } = display;
  const [worth] = heldIn(entry, 'worth');
  const isFight = useStore(({ world }) => world.fought.has(entry.id));
  const isKey = heldIn(entry, 'room').length > 0;
  const isWhole = useDeferredValue(true, heldIn(entry, 'level').length === 0);
  useOpensAtRoom(entry, isWhole);
  return (
    <>
      <Heading entry={entry} place={place} headline={headline} />
      <div className="relative min-h-0 overflow-y-auto px-4">
        {isNote(entry) && (
          <TextSetting
            label="Change the note"
            className="my-2 w-full"
            value={headline}
            onCommit={(text) => text && play(rewriteNote(entry.id, text))}
          />
        )}
        <Lines entry={entry} lines={isWhole ? lines : lines.slice(0, AT_ONCE)} />
        {isFight && <FightSteps fight={entry.id} />}
        {worth && (
          // Its room is kept, so that no button moves under the pointer when the figure arrives.
          <div className="box-content min-h-lh py-1 font-serif">
            <Afterwards>
              <Richness worth={worth} />
            </Afterwards>
          </div>
        )}
      </div>

      <EntryActions entry={entry} display={display}>
        {isKey && <KeyActions entry={entry.id} />}
      </EntryActions>
    </>
  );
}

export function Result(): ReactElement {
  const entry = useShownEntry();
  const selected = useStore((state) => state.selected?.entry);
  const subject = useStore((state) => (state.selected?.entry === '' ? state.selected.path : undefined));
  // In a small window the result lies below the panels.
  useEffect(() => {
    if (selected) document.getElementById('result')?.scrollIntoView?.({ block: 'nearest' });
  }, [selected]);
  const hasPast = useStore(({ records, campaign, session }) =>
    records
      .list('sessions')
      .some((other) => other.campaign === campaign.id && other !== session && !other.deleted),
  );
  return (
    <section
      id="result"
      tabIndex={-1}
      aria-label="Result"
      className="card @container flex min-w-0 flex-col overflow-hidden [grid-area:result] max-lg:max-h-[90dvh] max-lg:min-h-48 lg:contain-strict"
    >
      <PartBoundary key={entry?.id ?? subject} what="This entry">
        {subject ? (
          <Subject path={subject} />
        ) : entry ? (
          <Opened entry={entry} />
        ) : hasPast ? (
          <LastTime />
        ) : (
          <Welcome />
        )}
      </PartBoundary>
    </section>
  );
}
