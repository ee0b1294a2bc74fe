import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { capital, type RecordReader } from '../../game/core';
import { playersWindowView, type PlayersWindowView, type Shown } from '../../game/players';
import { useHistory, usePref, useSelector, useStore } from '../../store/context';
import { PlayersMap, PlayersPicture } from '../dungeon';
import { IS_BLANK, IS_OPEN, shownToPlayers, type ShownChoice } from '../frame';
import { PlayersMarsh } from '../region';
import { ShownHandout } from './handout';

/** The window cannot scroll, so more lines than this are set smaller, in two columns. */
const MOST_IN_A_COLUMN = 8;
/** A headline of more letters than this is a text to read, and is not enlarged. */
const LONGEST_HEADLINE = 120;
/** With more letters than this to read, the column of text is widened. */
const MOST_IN_NARROW_COLUMN = 140;

/** The window cannot scroll, so several lines with more characters than this are set small, in two columns. */
const MOST_IN_LARGE_TYPE = 550;

function Facing({ facing }: Pick<PlayersWindowView, 'facing'>): ReactElement {
  const { caption, headline = '', lines = [], look = [] } = facing ?? {};
  const isLong =
    lines.length > MOST_IN_A_COLUMN || (lines.length > 3 && lines.join().length > MOST_IN_LARGE_TYPE);
  return (
    <section aria-label="What they face" aria-live="polite" className="shrink-0 wrap-anywhere">
      <p className="text-faint font-sans text-[0.7em] tracking-wider uppercase">{caption}</p>
      <p
        dir="auto"
        className={`font-semibold whitespace-pre-line ${headline.length > LONGEST_HEADLINE ? '' : 'text-[1.5em]'}`}
      >
        {headline}
      </p>
      <div className={isLong ? 'columns-2 text-[0.7em]' : ''}>
        {lines.map((line, index) => (
          <p key={index} className="break-inside-avoid pt-[1vmin]">
            {line}
          </p>
        ))}
      </div>
      {look.map((line) => (
        <p key={line} className="text-faint pt-[1vmin] text-[0.8em]">
          {line}
        </p>
      ))}
    </section>
  );
}

function mapOf({ level, picture, marsh }: PlayersWindowView): ReactElement | undefined {
  if (level) return <PlayersMap seen={level} legend={false} isClose className="size-full" />;
  if (picture) return <PlayersPicture key={picture.picture.id} seen={picture} className="size-full" />;
  return marsh && <PlayersMarsh seen={marsh} isClose className="size-full" />;
}

/** Tests whether there is so much to read that the map must give up some of its width. */
const isWordy = ({ facing }: PlayersWindowView): boolean =>
  facing !== undefined &&
  (facing.lines.length > MOST_IN_A_COLUMN ||
    [facing.headline, ...facing.lines].join().length > MOST_IN_NARROW_COLUMN);

function Scene({ content }: { content: PlayersWindowView }): ReactElement {
  const { when, moon, weather, facing, carried } = content;
  const map = mapOf(content);
  const width = !map ? 'grow text-[4.4vmin]' : isWordy(content) ? 'landscape:w-1/2' : 'landscape:w-1/4';
  return (
    <div className="flex min-h-0 grow portrait:flex-col">
      {map && <div className="bg-desk min-h-0 min-w-0 flex-1">{map}</div>}
      <div
        className={`bg-paper flex min-h-0 min-w-0 flex-col gap-[2vmin] overflow-hidden p-[2.5vmin] ${width}`}
      >
        <header>
          <h1 className="text-[1.4em] font-semibold">{when}</h1>
          <p>{weather}</p>
          <p className="text-faint text-[0.8em]">
            <span aria-hidden>{moon.sign} </span>
            {capital(moon.words)}
          </p>
        </header>
        <Facing facing={facing} />
        {carried.length > 0 && (
          <section
            aria-label="What they carry"
            className="border-rule mt-auto min-h-0 overflow-hidden border-t pt-[1vmin] text-[0.8em]"
          >
            {carried.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </section>
        )}
      </div>
    </div>
  );
}

/** Draws only what the players know. It has no controls. */
function WindowContent({ content }: { content: PlayersWindowView }): ReactElement {
  const { handout, party } = content;
  return (
    <main className="flex h-dvh flex-col overflow-hidden font-serif text-[3.2vmin] leading-tight">
      {handout ? <ShownHandout handout={handout} /> : <Scene content={content} />}
      {party.length > 0 && (
        <ul
          aria-label="The party"
          className="border-rule bg-paper flex flex-wrap gap-x-[5vmin] border-t px-[2.5vmin] py-[1.2vmin]"
        >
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
