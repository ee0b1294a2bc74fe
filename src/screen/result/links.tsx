import type { ReactElement, ReactNode } from 'react';
import type { Entry } from '../../game/records/schemas';
import { canOpen, currentDisplay } from '../../game/telling';
import { FOLLOW_UPS, followUpKey } from '../../game/world';
import { namesIn } from '../places/names-in';
import { SubjectLink } from '../places/subject-link';
import { select, useHistory, useStore } from '../store';

export function EntryLink({ word, to, path }: { word?: string; to: string; path?: string }): ReactNode {
  const entry = useHistory((records) => records.get('entries', to));
  const view = useStore((state) => state.view);
  if (!entry || !canOpen(view.world, entry)) return undefined;
  const { place, brief, headline } = currentDisplay(view, entry);
  return (
    <button
      type="button"
      className="text-accent min-h-6 max-w-full cursor-pointer truncate text-sm underline underline-offset-2"
      onClick={() => select(to, path)}
    >
      {word ?? place}: {brief ?? headline}
    </button>
  );
}

const WORDS = { lair: 'Lair', map: 'Map followed', door: 'Door' };

/** The entry that this one grew out of, and the last few that grew out of it. */
export function Links({ entry }: { entry: Entry }): ReactElement {
  const view = useStore((state) => state.view);
  const { followUps } = view.world;
  const grown = entry.holds
    .flatMap(({ id }) => FOLLOW_UPS.map((kind) => ({ kind, ...followUps.get(followUpKey(kind, id)) })))
    .filter((other) => other.entry && other.entry !== entry.id)
    .sort((a, b) => (a.created ?? 0) - (b.created ?? 0));
  return (
    <div className="row gap-x-4 gap-y-0 empty:hidden">
      {namesIn(view, entry).map(({ name, ...named }) => (
        <SubjectLink key={named.id} {...named} className="min-h-6 max-w-full truncate text-sm leading-6">
          {name}
        </SubjectLink>
      ))}
      {entry.from && <EntryLink word="From" to={entry.from.entry} path={entry.from.path} />}
      {grown.slice(-4).map(({ kind, entry: to = '' }) => (
        <EntryLink key={to} word={WORDS[kind]} to={to} />
      ))}
    </div>
  );
}
