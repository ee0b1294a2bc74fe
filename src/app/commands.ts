import { actionsOf, openDialog, showStage, toggleTallLog, type Command } from '../features/frame';
import type { Store } from '../store/store';
import { PANEL_SPECS, SCREEN_FEATURES } from './features';

function focus(id: string): void {
  const element = document.getElementById(id);
  element?.focus();
  if (element instanceof HTMLInputElement) element.select();
}

export function switchTheme(store: Store): void {
  const isDark =
    (document.documentElement.dataset.theme ||
      (matchMedia('(prefers-color-scheme: dark)').matches && 'dark')) === 'dark';
  store.setPref('theme', isDark ? 'light' : 'dark');
}

/** Lists every command, for the keyboard shortcuts, the list of shortcuts and the finder. */
export const COMMANDS: Command[] = [
  ...PANEL_SPECS.flatMap(({ id, name, roll, place, ...rest }): Command[] => [
    { title: `${name}: ${roll.title}`, run: roll.run, keys: [`${rest.position}`] },
    ...actionsOf({ id, name, roll, place, ...rest }).map(({ title, run, keys }): Command => ({
      title: `${name}: ${title}`,
      run,
      keys,
    })),
    ...(place
      ? [{ title: `${name}: ${place.name}, on the stage`, run: (store: Store) => showStage(store, id) }]
      : []),
  ]),
  ...SCREEN_FEATURES.flatMap(({ commands = [] }) => commands),
  { title: 'Give the result the stage’s room', run: (store) => showStage(store, ''), keys: ['W'] },
  { title: 'Make the log tall, or short again', run: toggleTallLog, keys: ['L'] },
  { title: 'Undo', run: (store) => store.undo(), keys: ['U', 'Ctrl+Z'] },
  { title: 'Redo', run: (store) => store.redo(), keys: ['R', 'Ctrl+Shift+Z', 'Ctrl+Y'] },
  { title: 'Go to the result', run: () => focus('result'), keys: ['G'] },
  { title: 'Write a note', run: () => focus('note-box'), keys: ['N'] },
  { title: 'Throw dice', run: () => focus('note-box'), keys: ['D'] },
  { title: 'Search the campaign’s log', run: () => focus('log-search'), keys: ['/'] },
  { title: 'Light or dark theme', run: switchTheme },
  { title: 'Find anything', run: (store) => openDialog(store, { name: 'palette' }), keys: ['Ctrl+K'] },
  { title: 'List the keys', run: (store) => openDialog(store, { name: 'keys' }), keys: ['?'] },
];
