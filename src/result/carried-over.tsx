import type { ReactElement } from 'react';
import { dayAndTime } from '../display/words';
import { useLog, waitingIn } from '../store/log';
import { useCampaign, useStore } from '../store/state';
import { useMore } from '../ui/more';
import { EntryLink } from './links';

/** A later session opens with what the earlier ones left waiting. */
export default function CarriedOver(): ReactElement {
  const { session, world } = useCampaign();
  const name = useStore((state) => state.sessions.get(session)?.name);
  const [waiting, more] = useMore(waitingIn(useLog()).reverse(), 10, 'entries');
  return (
    <div className="overflow-y-auto p-4">
      <h2 className="font-serif text-2xl font-semibold">
        {name} begins on {dayAndTime(world.time)}
      </h2>
      <p className="hint mb-2">
        {waiting.length
          ? 'These keys, hoards and maps are still to be found. The log’s filter “Not yet found” lists them at any time.'
          : 'Nothing from earlier sessions is waiting to be found.'}
      </p>
      <ul>
        {waiting.map(({ entry }) => (
          <li key={entry.id}>
            <EntryLink word={entry.display.place} to={entry} />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
