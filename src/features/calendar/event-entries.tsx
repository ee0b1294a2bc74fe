import type { ReactNode } from 'react';
import { asTyped, changeEvent, eventToCome, isFiring } from '../../game/calendar';
import { counted, hasRow, withDates } from '../../game/core';
import { useSelector, useStore, useView } from '../../store/context';
import { ProseSetting } from '../../ui/fields';
import { LinkedText } from '../binder';
import { SelectionLink, type EntryProps } from '../frame';
import { EntryLink } from '../result';

/** Any more events at one moment are counted, and are in the log. */
const MOST_LISTED = 4;

/**
 * Shows the events that came with an entry's time, so that none is hidden behind an encounter or another event.
 * Under an event, it also links to what the party was doing.
 */
export function EventsOfTheMoment({ entry }: EntryProps): ReactNode {
  const [view, entries] = [useView(), useSelector((state) => state.entries)];
  const cause = entry.broughtBy ?? entry.id;
  const events = entries.filter(
    (other) => other.broughtBy === cause && other.id !== entry.id && isFiring(other) && hasRow(view, other),
  );
  return (
    <>
      {isFiring(entry) && <EntryLink word="After" to={cause} />}
      {events.length > 0 && (
        <ul
          aria-label="Events at this time"
          className="border-accent my-1 max-h-28 overflow-y-auto border-l-2 pl-2"
        >
          {events.slice(0, MOST_LISTED).map(({ id, display }) => (
            <li key={id} dir="auto" className="font-serif text-lg wrap-anywhere">
              <SelectionLink to={{ kind: 'entry', id }} className="caption mr-2">
                {withDates(view, display.place)}
              </SelectionLink>{' '}
              <LinkedText text={display.headline} />
            </li>
          ))}
          {events.length > MOST_LISTED && (
            <li className="hint">The log has {counted(events.length - MOST_LISTED, 'more event')}.</li>
          )}
        </ul>
      )}
    </>
  );
}

/** Lets the referee reword or move an event that was typed under the log, while it is still to come. */
export function EventBox({ entry }: EntryProps): ReactNode {
  const [store, view] = [useStore(), useView()];
  const event = eventToCome(view.world, entry.id);
  return (
    event && (
      <>
        <ProseSetting
          label="Change the event"
          className="mt-2 w-full"
          value={asTyped(view, event)}
          onCommit={(text) => text && store.play(changeEvent(event.id, text))}
        />
        <p className="hint my-1.5">
          Time will stop for it. The players know nothing of it until you show them.
        </p>
      </>
    )
  );
}
