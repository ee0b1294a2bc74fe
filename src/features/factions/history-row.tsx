import type { ReactNode } from 'react';

import { canOpen, counted, joined, shortDateOf, type EntryId, type World } from '../../game/core';
import { settledOf } from '../../game/factions';
import { withoutLinks } from '../../import/pages/links';
import { useHistory, useView } from '../../store/context';
import { useMore } from '../../ui/more';
import { PageRow } from '../binder';
import { SelectionLink, type PageProps } from '../frame';

interface Happening {
  entry: EntryId;
  time: number;
  words: string;
}

const ENDINGS = { accepted: 'Reached its goal', refused: 'Was denied its goal', dropped: 'Gave up its goal' };

/** Lists a faction's turns, its past goals and the news of it, newest first. */
function historyOf({ factions, news }: World, id: string): Happening[] {
  const { progress, pastGoals } = settledOf(factions, id);
  const all = [
    ...progress.map(({ entry, time, week, from, to, needs }): Happening => {
      const change = to === from ? 'No mark' : counted(Math.abs(to - from), 'mark');
      const how = week === undefined ? (to < from ? ' removed' : ' added') : '';
      return { entry, time, words: `${change}${how} (${to} of ${needs}).` };
    }),
    ...pastGoals.map(({ entry, time, wants, how }) => ({
      ...{ entry, time },
      words: `${ENDINGS[how]}: ${withoutLinks(wants)}.`,
    })),
    ...news.items.flatMap(({ entry, time, text, faction }) =>
      faction === id ? { entry, time, words: `“${text}”` } : [],
    ),
  ];
  const byEntry = new Map<EntryId, Happening>();
  for (const one of all) {
    const first = byEntry.get(one.entry);
    byEntry.set(one.entry, first ? { ...first, words: joined([first.words, one.words], ' ') } : one);
  }
  return [...byEntry.values()].sort((a, b) => a.time - b.time).reverse();
}

/** Gives the day as a link to its row of the log, if it has one. */
function Day({ entry: id, time }: Happening): ReactNode {
  const [view, entry] = [useView(), useHistory((records) => records.get('entries', id))];
  const day = shortDateOf(view, time);
  return entry && canOpen(view, entry) ? (
    <SelectionLink to={{ kind: 'entry', id }}>{day}</SelectionLink>
  ) : (
    day
  );
}

export function HistoryRow({ page }: PageProps): ReactNode {
  const [shown, more] = useMore(historyOf(useView().world, page.id), 5, 'turns');
  return (
    shown.length > 0 && (
      <PageRow label="So far">
        <ul>
          {shown.map((one) => (
            <li key={one.entry}>
              <Day {...one} />: {one.words}
            </li>
          ))}
        </ul>
        {more}
      </PageRow>
    )
  );
}
