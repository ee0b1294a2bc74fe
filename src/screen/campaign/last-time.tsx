import type { ReactElement } from 'react';
import { dayAndTime } from '../../display/words';
import { sessionsOf } from '../../game/campaign';
import { stillToBeFound, whereabouts } from '../../game/ledger/loose-ends';
import { draftRecap } from '../../game/ledger/recap';
import { EntryList } from '../result/entry-list';
import { useHistory, useStore, useWorkedOut } from '../store';
import { LooseEnds } from './loose-ends';

/** A later session opens with how the last one ended. */
export function LastTime(): ReactElement {
  const state = useStore((all) => all);
  const { world, view, session, records, campaign } = state;
  const last = sessionsOf(records.list('sessions'), campaign.id).findLast(
    ({ created }) => created < session.created,
  );
  const entries = useHistory(() => last && records.session(last.id));
  const recap = last?.recap || (entries && draftRecap(view, entries));
  const where = useWorkedOut((now) => entries && whereabouts(now));
  const waiting = stillToBeFound(state);
  if (session.id !== campaign.session)
    return <h2 className="p-4 font-serif text-2xl font-semibold wrap-anywhere">{session.name} is empty</h2>;
  return (
    <div tabIndex={0} className="overflow-y-auto p-4 -outline-offset-2">
      <p className="caption wrap-anywhere">
        {session.name} begins on {dayAndTime(world.time)}
      </p>
      <h2 className="font-serif text-2xl font-semibold">Last time</h2>
      <p dir="auto" className="font-serif text-[1.0625rem] whitespace-pre-line wrap-anywhere">
        {recap}
      </p>
      {where && <p className="mt-1 font-serif text-[1.0625rem] font-semibold">The party is in {where}.</p>}
      <LooseEnds />
      {waiting.length > 0 && <EntryList title="Still to be found from last time" entries={waiting} />}
    </div>
  );
}
