import type { ReactElement } from 'react';
import { useStore } from '../../store/context';
import { messageOf } from '../../store/state';
import type { Store } from '../../store/store';
import { Button } from '../../ui/button';
import type { EntryProps } from '../frame';
import { entryMarkdown } from './markdown';

export async function copy(store: Store, markdown: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(markdown);
    store.tell('The entry is on the clipboard.');
  } catch (error) {
    store.tell(`The entry could not be copied: ${messageOf(error)}`);
  }
}

export function CopyButton({ entry }: EntryProps): ReactElement {
  const store = useStore();
  return (
    <Button look="small plain" onClick={() => copy(store, entryMarkdown(store.getState(), entry))}>
      Copy
    </Button>
  );
}
