import type { ReactElement } from 'react';
import { dayAndTime, small } from '../display/words';
import { weatherAt } from '../engine/weather/weather';
import { useCampaign, useLibrary, useStore } from '../store/state';
import { canUndo } from '../store/log';
import { redo, undo } from '../store/on-demand';
import { openDialog } from '../store/view';
import { Button, IconButton } from '../ui/button';
import { switchTheme } from './commands';

const PAGES = [
  ['party', 'Party'],
  ['tables', 'Tables'],
  ['rulings', 'Rulings'],
  ['preview', 'Preview'],
] as const;

export function Header(): ReactElement {
  const { name, session, world } = useCampaign();
  const sessionName = useStore((state) => state.sessions.get(session)?.name);
  const mayUndo = useStore(canUndo);
  const mayRedo = useStore((state) => state.undone.length > 0);
  const { text } = weatherAt(useLibrary(), world.weather);
  return (
    <header className="row gap-x-2 px-1">
      <h1 className="text-accent font-serif text-xl font-semibold whitespace-nowrap">Referee Screen</h1>
      <Button
        look="plain"
        className="max-w-60"
        title="Sessions and campaigns"
        onClick={() => openDialog({ name: 'sessions' })}
      >
        <span className="truncate">
          {name} · {sessionName}
        </span>{' '}
        <span aria-hidden>▾</span>
      </Button>
      <div className="flex min-w-0 grow basis-56 items-baseline">
        <Button
          look="plain"
          className="font-serif text-base font-semibold"
          title="Set the clock"
          onClick={() => openDialog({ name: 'clock' })}
        >
          {dayAndTime(world.time)}
        </Button>
        <p className="text-faint truncate font-serif">{small(text)}</p>
      </div>
      <div className="row gap-0.5">
        <IconButton icon="undo" label="Undo" disabled={!mayUndo} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={!mayRedo} onClick={redo} />
        {PAGES.map(([page, label]) => (
          <Button key={page} look="plain" onClick={() => openDialog({ name: page })}>
            {label}
          </Button>
        ))}
        <Button className="mx-1" title="The referee’s copy of this session" onClick={() => print()}>
          Print
        </Button>
        <IconButton icon="search" label="Find anything" onClick={() => openDialog({ name: 'palette' })} />
        <IconButton icon="theme" label="Light or dark theme" onClick={switchTheme} />
        <Button
          look="small plain"
          aria-label="Keys"
          title="Keys"
          onClick={() => openDialog({ name: 'keys' })}
        >
          ?
        </Button>
      </div>
    </header>
  );
}
