import type { ReactElement } from 'react';
import { rolledFrom, useLog } from '../store/log';
import type { Entry } from '../store/records';
import { setState, useStore } from '../store/state';

export const EntryLink = ({ word, to }: { word: string; to: Entry }): ReactElement => (
  <button
    type="button"
    className="text-accent min-h-6 max-w-full cursor-pointer truncate text-sm underline underline-offset-2"
    onClick={() => setState({ selected: to.id })}
  >
    {word}: {to.display.brief ?? to.display.headline}
  </button>
);

const WORDS: Record<string, string> = { rollHoard: 'Lair', rollMap: 'Map followed', openDoor: 'Door' };

/** The entry that this one was rolled from, those rolled from it, and its latest initiative. */
export function Links({ entry }: { entry: Entry }): ReactElement | undefined {
  const source = useStore((state) => state.entries.get(entry.from?.entry ?? ''));
  const grown = rolledFrom(useLog(), entry.id);
  const rounds = grown.filter(({ roller }) => roller === 'rollInitiative');
  if (!source && grown.length === 0) return undefined;
  return (
    <div className="row gap-x-4 gap-y-0">
      {rounds.length > 0 && (
        <p className="font-serif font-semibold">
          Round {rounds.length}: {rounds.at(-1)?.display.headline}
        </p>
      )}
      {source && <EntryLink word="From" to={source} />}
      {grown
        .filter((other) => !rounds.includes(other))
        .slice(-4)
        .map((other) => (
          <EntryLink key={other.id} word={WORDS[other.roller ?? ''] ?? 'Then'} to={other} />
        ))}
    </div>
  );
}
