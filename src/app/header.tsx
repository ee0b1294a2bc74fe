import type { ReactElement } from 'react';
import { MoonButton } from '../features/calendar';
import { backUp, chooseBackup, RestoreInput } from '../features/campaign';
import {
  IS_BLANK,
  IS_OPEN,
  MoreMenu,
  openDialog,
  openPlayersWindow,
  toggleBlank,
  useIsFighting,
  type Action,
  type OpenDialog,
} from '../features/frame';
import { printSession } from '../features/print';
import { dateAndTime } from '../game/core';
import { useCampaign, usePref, useSelector, useStore } from '../store/context';
import type { Store } from '../store/store';
import { Button, KeyHint } from '../ui/button';
import { switchTheme } from './commands';
import { TabRow } from './tabs';

const shortened = (text: string): string => (text.length > 100 ? `${text.slice(0, 99)}…` : text);

const opening = (dialog: OpenDialog) => (store: Store) => openDialog(store, dialog);

/** These are what a referee seldom needs during play. */
const MORE: Action[] = [
  { label: 'Tables', title: 'Browse them, or add your own', keys: ['T'], run: opening({ name: 'tables' }) },
  { label: 'Rulings', run: opening({ name: 'rulings' }) },
  { label: 'Print options', title: 'The players’ copy, or Markdown', run: opening({ name: 'preview' }) },
  { group: 'data', label: 'Back up', run: backUp },
  { group: 'data', label: 'Restore a backup', run: chooseBackup },
  { group: 'data', label: 'Your data and its copies', run: opening({ name: 'copies' }) },
  { group: 'screen', label: 'Light or dark theme', run: switchTheme },
  { group: 'screen', label: 'Keys', keys: ['?'], run: opening({ name: 'keys' }) },
];

/** Renders the Undo or Redo button, which names its change. Redo is hidden until there is one to redo. */
function StepButton({ way, label }: { way: 'undo' | 'redo'; label: string }): ReactElement {
  const store = useStore();
  const what = useSelector((state) => state[way]);
  const name = what ? `${label} ${shortened(what)}` : label;
  return (
    <Button
      data-repeats
      look="plain"
      className={way === 'redo' ? 'disabled:invisible' : ''}
      aria-label={name}
      title={name}
      disabled={!what}
      onClick={() => store[way]()}
    >
      {label}
    </Button>
  );
}

function PlayersButtons(): ReactElement {
  const store = useStore();
  const [[isOpen], [isBlank]] = [usePref<boolean>(IS_OPEN, false), usePref<boolean>(IS_BLANK, false)];
  const isFighting = useIsFighting();
  return (
    <>
      {isOpen && (
        <Button
          look="plain"
          title="Blank the players’ window"
          aria-pressed={isBlank}
          onClick={() => toggleBlank(store)}
        >
          Blank
          <KeyHint of={isFighting ? '[.]' : 'B'} isAlwaysShown />
        </Button>
      )}
      <Button
        look="plain"
        title="For a second screen or a television"
        onClick={() => openPlayersWindow(store)}
      >
        Players’ window
      </Button>
    </>
  );
}

function SessionAndClock(): ReactElement {
  const store = useStore();
  const { name } = useCampaign();
  const sessionName = useSelector((state) => state.session.name);
  const now = useSelector(({ view }) => dateAndTime(view, view.world.clock.time));
  return (
    // This width leaves room for the Fight tab and for Blank, so that the tabs stay put when those appear.
    <div className="flex w-[25rem] max-w-full min-w-0 items-center 2xl:w-[30rem]">
      <Button
        look="plain"
        className="opens-menu min-w-20 shrink-100000 px-1"
        title="Sessions and campaigns"
        onClick={() => openDialog(store, { name: 'sessions' })}
      >
        {/* The campaign's name is cut short first, since it is the session's that changes. */}
        <span className="flex min-w-0">
          <span className="shrink-100000 truncate">{name}</span>
          <span className="overflow-hidden text-ellipsis whitespace-pre"> · {sessionName}</span>
        </span>
      </Button>
      <Button
        look="plain"
        className="max-w-64 px-1.5 font-serif text-lg font-semibold"
        title="Set the clock"
        onClick={() => openDialog(store, { name: 'clock' })}
      >
        <span className="truncate leading-6">{now}</span>
      </Button>
      <MoonButton />
    </div>
  );
}

export function Header(): ReactElement {
  const store = useStore();
  return (
    <header className="row -my-0.5 gap-x-1 gap-y-0 xl:flex-nowrap">
      <h1 className="sr-only">Referee Screen</h1>
      <SessionAndClock />
      <TabRow />
      <div className="row ml-auto gap-0 xl:shrink-0">
        {/* The row grows leftwards, so Blank comes first and moves no other button when it appears. */}
        <PlayersButtons />
        <StepButton way="redo" label="Redo" />
        <StepButton way="undo" label="Undo" />
        <Button
          look="plain"
          aria-label="Find anything"
          title="Find any action, person, place or table (Ctrl+K)"
          onClick={() => openDialog(store, { name: 'palette' })}
        >
          Find
        </Button>
        <Button look="plain" onClick={() => openDialog(store, { name: 'end' })}>
          End session
        </Button>
        <Button
          className="mx-1"
          title="The referee’s copy of this session"
          onClick={() => printSession(store)}
        >
          Print
        </Button>
        <MoreMenu actions={MORE} />
        <RestoreInput />
      </div>
    </header>
  );
}
