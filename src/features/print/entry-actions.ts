import type { Entry } from '../../game/core';
import { messageOf, type State } from '../../store/state';
import type { Store } from '../../store/store';
import { openDialog, type Action } from '../frame';
import { entryMarkdown } from './markdown';

async function copy(store: Store, markdown: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(markdown);
    store.tell('The entry is on the clipboard.');
  } catch (error) {
    store.tell(`The entry could not be copied: ${messageOf(error)}`);
  }
}

export const printActions = (state: State, entry: Entry): Action[] => [
  {
    label: 'Print this entry',
    group: 'output',
    run: (store) => openDialog(store, { name: 'preview', entry: entry.id }),
  },
  { label: 'Copy as text', group: 'output', run: (store) => copy(store, entryMarkdown(state, entry)) },
];
