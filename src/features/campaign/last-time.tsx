import type { ReactElement } from 'react';
import { whereabouts } from '../../game/dungeon';
import { dateAndTime, sessionsOf } from '../../game/core';
import { draftRecap } from '../../game/players';
import { useHistory, useSelector } from '../../store/context';
import { ComingUpSoon } from '../calendar';
import { RecentNews } from '../news';
import { WaitingList } from '../result';
import { LooseEnds } from './loose-ends';

/** Shows how the previous session ended, at the start of a later one. */
export function LastTime(): ReactElement {
  const state = useSelector((all) => all);
  const { world, view, session, records, campaign } = state;
  const last = sessionsOf(records.list('sessions'), campaign.id).findLast(
    ({ created }) => created < session.created,
  );
  const entries = useHistory((history) => last && history.session(last.id));
  const recap = last?.recap || (entries && draftRecap(view, entries));
  const where = whereabouts(view);

  if (session.id !== campaign.session)
    return <h2 className="p-4 font-serif text-2xl font-semibold wrap-anywhere">{session.name} is empty</h2>;
  return (
    <div tabIndex={0} className="overflow-y-auto p-4 -outline-offset-2">
      <p className="caption wrap-anywhere">
        {session.name} begins on {dateAndTime(view, world.clock.time)}
      </p>
      <h2 className="font-serif text-2xl font-semibold">Last time</h2>
      <p dir="auto" className="font-serif text-[1.0625rem] whitespace-pre-line wrap-anywhere">
        {recap}
      </p>
      {where && <p className="mt-1 font-serif text-[1.0625rem] font-semibold">The party is in {where}.</p>}
      <ComingUpSoon />
      <RecentNews since={last?.created ?? 0} />
      <LooseEnds />
      <WaitingList />
    </div>
  );
}
