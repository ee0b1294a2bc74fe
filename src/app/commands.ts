import { asCommand, CLOSE_TAB, openDialog, showTab, toggleTallLog, type Command } from '../features/frame';
import type { Store } from '../store/store';
import { PANEL_SPECS, SCREEN_FEATURES, TAB_SPECS } from './features';

function focus(id: string): void {
  const element = document.getElementById(id);
  element?.focus();
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) element.select();
}

export function switchTheme(store: Store): void {
  const isDark =
    (document.documentElement.dataset.theme ||
      (matchMedia('(prefers-color-scheme: dark)').matches && 'dark')) === 'dark';
  store.setPref('theme', isDark ? 'light' : 'dark');
}

/** Lists every command, for the keyboard shortcuts, the list of shortcuts and the finder. */
export const COMMANDS: Command[] = [
  ...PANEL_SPECS.flatMap(({ name, position, roll, action }): Command[] => [
    { title: `${name}: ${roll.title}`, run: roll.run, keys: [`${position}`] },
    ...(action ? [asCommand(name, action)] : []),
  ]),
  ...TAB_SPECS.map(({ id, name, holds }): Command => ({
    title: `${name} tab: ${holds}`,
    run: (store) => showTab(store, id),
  })),
  ...SCREEN_FEATURES.flatMap(({ commands = [] }) => commands),
  CLOSE_TAB,
  { title: 'Make the log tall, or short again', run: toggleTallLog, keys: ['L'] },
  { title: 'Undo', run: (store) => store.undo(), keys: ['U', 'Ctrl+Z'] },
  { title: 'Redo', run: (store) => store.redo(), keys: ['R', 'Ctrl+Shift+Z', 'Ctrl+Y'] },
  { title: 'Go to the result', run: () => focus('result'), keys: ['G'] },
  { title: 'Write a note, or throw dice', run: () => focus('note-box'), keys: ['N', 'D'] },
  { title: 'Search the campaign’s log', run: () => focus('log-search'), keys: ['/'] },
  { title: 'Light or dark theme', run: switchTheme },
  { title: 'Find anything', run: (store) => openDialog(store, { name: 'palette' }), keys: ['Ctrl+K'] },
  { title: 'List the keys', run: (store) => openDialog(store, { name: 'keys' }), keys: ['?'] },
];
