import type { ReactElement } from 'react';
import { allLines } from '../display/form';
import { rollInitiative } from '../store/on-demand';
import { findable, isSeen, markAt } from '../store/log';
import { mark, toggleFound } from '../store/marks';
import type { Entry } from '../store/records';
import { deleteEntry } from '../store/rolling';
import { getState, messageOf, tell } from '../store/state';
import { openDialog } from '../store/view';
import { Button } from '../ui/button';

async function copy(entry: Entry): Promise<void> {
  try {
    const { entryMarkdown } = await import('../print/markdown');
    await navigator.clipboard.writeText(entryMarkdown(getState(), entry));
    tell('The entry is on the clipboard.');
  } catch (error) {
    tell(`The entry could not be copied: ${messageOf(error)}`);
  }
}

export function EntryActions({ entry }: { entry: Entry }): ReactElement {
  const { id, display } = entry;
  const isFight =
    entry.roller !== 'stockLevel' &&
    allLines(display.lines).some(
      ({ hp, label }) => hp && (label !== 'Guardian' || entry.roller === 'rollMap'),
    );
  return (
    <div className="row gap-1">
      {isFight && (
        <Button look="small" onClick={() => rollInitiative(id)}>
          Initiative
        </Button>
      )}
      {findable(entry).includes('') && (
        <Button
          look="small"
          title="The party has found it: log it, and put it in the players’ copy"
          aria-pressed={!!markAt(entry, '').found}
          onClick={() => toggleFound(id, '')}
        >
          {markAt(entry, '').found ? 'Found' : 'Mark found'}
        </Button>
      )}
      {display.players && display.players.starts !== 'unfound' && (
        <Button
          look="small"
          title="Whether it is in the players’ copy"
          aria-pressed={isSeen(entry)}
          onClick={() => mark(id, '', () => ({ seen: !isSeen(entry) }))}
        >
          {isSeen(entry) ? 'Seen' : 'Mark seen'}
        </Button>
      )}
      <Button look="small plain" onClick={() => copy(entry)}>
        Copy
      </Button>
      <Button
        look="small plain"
        title="Print this entry alone"
        onClick={() => openDialog({ name: 'preview', entry: id })}
      >
        On paper
      </Button>
      <Button
        look="small plain"
        onClick={() => deleteEntry(id).then(() => document.getElementById('result')?.focus())}
      >
        Delete
      </Button>
    </div>
  );
}
