import { backUp } from '../campaign/backup-bar';
import { PANEL_SPECS } from '../panels';
import { travel } from '../panels/marsh/actions';
import { setPref } from '../store/prefs';
import { redo, undo } from '../store/on-demand';
import { openDialog } from '../store/view';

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
  ...PANEL_SPECS.flatMap(({ name, roll, actions }, index) => [
    { title: `${name}: ${roll.title}`, run: roll.run, keys: [`${index + 1}`] },
    ...actions.map(({ title, run }) => ({ title: `${name}: ${title}`, run })),
  ]),
  { title: 'Marsh travel: Travel on along the route', run: () => travel('arrival') },
  { title: 'Undo', run: undo, keys: ['U', 'Ctrl+Z'] },
  { title: 'Redo', run: redo, keys: ['R', 'Ctrl+Shift+Z', 'Ctrl+Y'] },
  { title: 'Go to the result', run: () => focus('result'), keys: ['G'] },
  { title: 'Write a note', run: () => focus('note-box'), keys: ['N'] },
  { title: 'Dice box', run: () => focus('dice-box'), keys: ['D'] },
  { title: 'Search the campaign’s log', run: () => focus('log-search'), keys: ['/'] },
  { title: 'Print the session', run: () => print(), keys: ['P'] },
  { title: 'Preview, players’ copy and Markdown', run: () => openDialog({ name: 'preview' }) },
  { title: 'Tables: browse, paste in, edit', run: () => openDialog({ name: 'tables' }), keys: ['T'] },
  { title: 'Party', run: () => openDialog({ name: 'party' }) },
  { title: 'Set the clock', run: () => openDialog({ name: 'clock' }) },
  { title: 'Sessions and campaigns', run: () => openDialog({ name: 'sessions' }) },
  { title: 'Known places: the wards’ buildings', run: () => openDialog({ name: 'buildings' }) },
  { title: 'Rulings, stand-ins and switches', run: () => openDialog({ name: 'rulings' }) },
  { title: 'Back up', run: backUp },
  { title: 'Restore a backup', run: () => document.querySelector<HTMLElement>('#backups input')?.click() },
  { title: 'Records set aside', run: () => openDialog({ name: 'aside' }) },
  { title: 'Light or dark theme', run: switchTheme },
  { title: 'Find anything', run: () => openDialog({ name: 'palette' }), keys: ['Ctrl+K'] },
  { title: 'List the keys', run: () => openDialog({ name: 'keys' }), keys: ['?'] },
];
