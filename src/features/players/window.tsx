import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import type { RecordReader } from '../../game/core';
import { playersWindowView, type PlayersWindowView, type Shown } from '../../game/players';
import { useHistory, usePref, useSelector, useStore } from '../../store/context';
import { PlayersMap } from '../dungeon';
import { IS_BLANK, IS_OPEN, shownToPlayers, type ShownChoice } from '../frame';
import { PlayersMarsh } from '../region';

/** The window cannot scroll, so more lines than this are set smaller, in two columns. */
const MOST_IN_A_COLUMN = 6;

/** Draws only what the players know. It has no controls. */
function WindowContent({
  content: { when, weather, level, marsh, facing, party, carried },
}: {
  content: PlayersWindowView;
}): ReactElement {
  const hasMap = Boolean(level ?? marsh);
  return (
    <main className="flex h-dvh flex-col gap-[2vmin] overflow-hidden p-[3vmin] font-serif text-[3.4vmin] leading-tight">
      <header className="flex flex-wrap items-baseline gap-x-[4vmin]">
        <h1 className="text-[6vmin] font-semibold">{when}</h1>
        <p>{weather}</p>
      </header>
      <div className="flex min-h-0 grow gap-[3vmin]">
        {level && <PlayersMap seen={level} legend={false} className="min-w-0 basis-3/5" />}
        {marsh && <PlayersMarsh seen={marsh} className="min-w-0 basis-3/5" />}
        <div
          className={`flex min-w-0 grow flex-col justify-between gap-[2vmin] ${hasMap ? 'basis-2/5' : 'text-[4.4vmin]'}`}
        >
          <section
            aria-label="What they face"
            aria-live="polite"
            className="min-h-0 overflow-hidden wrap-anywhere"
          >
            <p className="text-faint font-sans text-[0.7em] tracking-wider uppercase">{facing?.caption}</p>
            <p
              dir="auto"
              className={`font-semibold whitespace-pre-line ${(facing?.headline.length ?? 0) > 120 ? '' : 'text-[1.8em]'}`}
            >
              {facing?.headline}
            </p>
            <div className={(facing?.lines.length ?? 0) > MOST_IN_A_COLUMN ? 'columns-2 text-[0.6em]' : ''}>
              {facing?.lines.map((line, index) => (
                <p key={index} className="break-inside-avoid pt-[1vmin]">
                  {line}
                </p>
              ))}
            </div>
          </section>
          {carried.length > 0 && (
            <section
              aria-label="What they carry"
              className="border-rule max-h-2/5 shrink-0 overflow-hidden border-t pt-[1vmin] text-[0.85em]"
            >
              {carried.map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </section>
          )}
        </div>
      </div>
      {party.length > 0 && (
        <ul aria-label="The party" className="border-rule flex flex-wrap gap-x-[5vmin] border-t pt-[1.5vmin]">
          {party.map(({ name, health, isDown }, index) => (
            <li key={index}>
              <bdi>{name}</bdi> <b className={isDown ? 'text-accent' : ''}>{health}</b>
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}

function shownOf(records: RecordReader, choice: ShownChoice | undefined): Shown | undefined {
  if (choice?.kind === 'lot') return { lot: choice.id };
  const entry = choice && records.get('entries', choice.id);
  return entry && { entry };
}

export function PlayersWindow(): ReactElement {
  const store = useStore();
  const [[isBlank], [theme]] = [usePref<boolean>(IS_BLANK, false), usePref<string>('theme', '')];
  const choice = useSelector(shownToPlayers);
  const content = useHistory((records, { view }) => playersWindowView(view, shownOf(records, choice)));
  useEffect(() => {
    document.title = 'Players · Referee Screen';
    store.setPref(IS_OPEN, true);
  }, [store]);
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return isBlank || !content ? (
    <main aria-label="Blank" className={`h-dvh ${isBlank ? 'bg-black' : ''}`} />
  ) : (
    <WindowContent content={content} />
  );
}
