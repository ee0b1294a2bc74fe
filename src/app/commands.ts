import { endJourney } from '../game/moves/marsh';
import { INITIATIVE } from '../game/moves/sundries';
import { roll as rollOf } from '../game/rolling';
import { PANEL_SPECS } from '../panels';
import { actionsOf } from '../panels/spec';
import { backUp } from '../screen/campaign/backup-bar';
import { openDialog } from '../screen/dialogs';
import { openPlayersWindow, toggleBlank } from '../screen/players/choices';
import { printSession } from '../screen/print/printer';
import { fight, fightWhatIsShown } from '../screen/result/fight-button';
import { showStage, toggleTallLog } from '../screen/stage/state';
import { play, setPref, theStore } from '../screen/store';

export interface Command {
  title: string;
  run: () => unknown;
  /** As `keyOf` writes them. */
  keys?: string[];
}

function focus(id: string): void {
  const element = document.getElementById(id);
  element?.focus();
  if (element instanceof HTMLInputElement) element.select();
}

export function switchTheme(): void {
  const isDark =
    (document.documentElement.dataset.theme ||
      (matchMedia('(prefers-color-scheme: dark)').matches && 'dark')) === 'dark';
  setPref('theme', isDark ? 'light' : 'dark');
}

/** Every action, for the keys, their list and the finder. */
export const COMMANDS: Command[] = [
  ...PANEL_SPECS.flatMap(({ id, name, roll, place, ...rest }, index) => [
    { title: `${name}: ${roll.title}`, run: roll.run, keys: [`${index + 1}`] },
    ...actionsOf({ id, name, roll, place, ...rest }).map(({ title, run, keys }) => ({
      title: `${name}: ${title}`,
      run,
      keys,
    })),
    ...(place ? [{ title: `${name}: ${place.name}, on the stage`, run: () => showStage(id) }] : []),
  ]),
  { title: 'Marsh travel: End the journey', run: () => play(endJourney) },
  {
    title: 'Fight what is shown',
    run: fightWhatIsShown,
    keys: ['F'],
  },
  { title: 'Fight: start one with no foes yet', run: () => fight() },
  { title: 'Initiative, a d6 a side', run: () => play(rollOf(INITIATIVE, undefined)) },
  { title: 'Give the result the stage’s room', run: () => showStage(''), keys: ['W'] },
  { title: 'Make the log tall, or short again', run: toggleTallLog, keys: ['L'] },
  { title: 'Undo', run: () => theStore().undo(), keys: ['U', 'Ctrl+Z'] },
  { title: 'Redo', run: () => theStore().redo(), keys: ['R', 'Ctrl+Shift+Z', 'Ctrl+Y'] },
  { title: 'Go to the result', run: () => focus('result'), keys: ['G'] },
  { title: 'Write a note', run: () => focus('note-box'), keys: ['N'] },
  { title: 'Throw dice', run: () => focus('note-box'), keys: ['D'] },
  { title: 'Search the campaign’s log', run: () => focus('log-search'), keys: ['/'] },
  { title: 'Print the session', run: printSession, keys: ['P'] },
  { title: 'Preview, players’ copy and Markdown', run: () => openDialog({ name: 'preview' }) },
  { title: 'Tables: browse, paste in, edit', run: () => openDialog({ name: 'tables' }), keys: ['T'] },
  { title: 'Import or add your own tables', run: () => openDialog({ name: 'tables', isAdding: true }) },
  { title: 'End session: experience, shares and the recap', run: () => openDialog({ name: 'end' }) },
  { title: 'Pass days in town, from the ledger', run: () => showStage('treasure') },
  { title: 'Players’ window: open it', run: openPlayersWindow },
  { title: 'Players’ window: blank it, or show it again', run: toggleBlank, keys: ['B', '.'] },
  { title: 'Party', run: () => openDialog({ name: 'party' }) },
  { title: 'Set the clock', run: () => openDialog({ name: 'clock' }) },
  { title: 'Sessions and campaigns', run: () => openDialog({ name: 'sessions' }) },
  {
    title: 'Places: known people, buildings, wards, dungeons and pins',
    run: () => openDialog({ name: 'places' }),
  },
  { title: 'Rulings, stand-ins and switches', run: () => openDialog({ name: 'rulings' }) },
  { title: 'Back up', run: backUp },
  { title: 'Restore a backup', run: () => document.querySelector<HTMLElement>('#backups input')?.click() },
  { title: 'Deleted, and other versions: bring something back', run: () => openDialog({ name: 'recover' }) },
  { title: 'Records set aside', run: () => openDialog({ name: 'aside' }) },
  { title: 'Light or dark theme', run: switchTheme },
  { title: 'Find anything', run: () => openDialog({ name: 'palette' }), keys: ['Ctrl+K'] },
  { title: 'List the keys', run: () => openDialog({ name: 'keys' }), keys: ['?'] },
];
