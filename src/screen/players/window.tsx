import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { sceneFor, type PlayersWindowView } from '../../game/players-scene';
import { PlayersMap } from '../dungeon/level-map';
import { PlayersMarsh } from '../marsh/marsh-map';
import { setPref, usePref, useWorkedOut } from '../store';
import { IS_BLANK, IS_OPEN, shownToPlayers } from './choices';

/** It draws the scene and nothing else, and has no controls. */
function SceneView({
  scene: { when, weather, level, marsh, facing, party, carried },
}: {
  scene: PlayersWindowView;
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
            {facing?.lines.map((line, index) => (
              <p key={index} className="mt-[1vmin]">
                {line}
              </p>
            ))}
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

export function PlayersWindow(): ReactElement {
  const [[isBlank], [theme]] = [usePref<boolean>(IS_BLANK, false), usePref<string>('theme', '')];
  const scene = useWorkedOut((state) => sceneFor(state, shownToPlayers(state)));
  useEffect(() => {
    document.title = 'Players · Referee Screen';
    setPref(IS_OPEN, true);
  }, []);
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return isBlank || !scene ? (
    <main aria-label="Blank" className={`h-dvh ${isBlank ? 'bg-black' : ''}`} />
  ) : (
    <SceneView scene={scene} />
  );
}
