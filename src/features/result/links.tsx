import type { ReactElement, ReactNode } from 'react';
import { namesIn, type Name } from '../../game/campaign';
import { canOpen, capital, currentDisplay, heldIn, type Entry, type EntryId } from '../../game/core';
import { roomPath } from '../../game/dungeon';
import { useHistory, useStore, useView } from '../../store/context';
import { SelectionLink } from '../frame';

export function LinkToEntry({
  to,
  path,
  children,
}: {
  to: EntryId;
  path?: string;
  children: string;
}): ReactElement {
  const store = useStore();
  return (
    <button
      type="button"
      className="text-accent min-h-6 max-w-full cursor-pointer truncate text-sm underline underline-offset-2"
      onClick={() => store.show(to, path)}
    >
      {children}
    </button>
  );
}

/** Links to an entry of any age. It draws nothing while the entry is loading, or if the entry is gone. */
export function EntryLink({ word, to, path }: { word?: string; to: string; path?: string }): ReactNode {
  const entry = useHistory((records) => records.get('entries', to));
  const view = useView();
  if (!entry || !canOpen(view, entry)) return undefined;
  const { place, brief, headline } = currentDisplay(view, entry);
  // A dungeon key's headline only counts its contents, so its place says better which key is meant.
  const name = word && heldIn(entry, 'room').length > 0 ? place : (brief ?? headline);
  return <LinkToEntry to={to} path={path}>{`${word ?? place}: ${name}`}</LinkToEntry>;
}

/** Draws a line of a level's story, in which each “room 7” opens that room. */
export function WithRoomLinks({ entry, children }: { entry: Entry; children: string }): ReactNode {
  const store = useStore();
  const site = heldIn(entry, 'visit')[0]?.site ?? entry.id;
  return children.split(/\b(room \d+\b[.,;:)]*)/i).map((words, index) => {
    const [, name, number, stop] = (index % 2 > 0 && /^(\D+(\d+))(.*)/.exec(words)) || [];
    if (!name) return words;
    // A line may break after a button, so the punctuation that follows is held to it.
    return (
      <span key={index} className="whitespace-nowrap">
        <button
          type="button"
          className="text-accent cursor-pointer underline underline-offset-2"
          onClick={() => store.show(site, roomPath(Number(number)))}
        >
          {name}
        </button>
        {stop}
      </span>
    );
  });
}

export const NameLinks = ({ names }: { names: Name[] }): ReactNode =>
  names.map(({ name, to }, index) => (
    <SelectionLink key={index} to={to} className="min-h-6 max-w-full truncate text-sm leading-6">
      {name}
    </SelectionLink>
  ));

const WORDS: Record<string, string> = { map: 'Map followed' };

/** Links to the entry that this one came from, and to the last few that came from it. */
export function Links({ entry }: { entry: Entry }): ReactElement {
  const view = useView();
  const { followUps } = view.world.marks;
  const grown = entry.holds
    .flatMap(({ id }) =>
      Object.entries(followUps.get(id) ?? {}).map(([kind, followUp]) => ({ kind, ...followUp })),
    )
    .filter((other) => other.entry !== entry.id)
    .sort((a, b) => a.created - b.created);
  return (
    <div className="row gap-x-4 gap-y-0 empty:hidden">
      <NameLinks names={namesIn(view, entry)} />
      {entry.from && <EntryLink word="From" to={entry.from.entry} path={entry.from.path} />}
      {grown.slice(-4).map(({ kind, entry: to }) => (
        <EntryLink key={to} word={WORDS[kind] ?? capital(kind)} to={to} />
      ))}
    </div>
  );
}
