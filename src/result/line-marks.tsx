import { useState, type ReactElement } from 'react';
import { markAt } from '../store/log';
import { mark, toggleFound } from '../store/marks';
import { Button } from '../ui/button';
import { TextSetting } from '../ui/fields';
import type { LineProps } from './line';

/** What the party has made of a line. Identifying and leaving behind come once its hoard is found. */
export function LineMarks({ entry, line, within }: LineProps & { within?: string }): ReactElement {
  const { path } = line;
  const marked = markAt(entry, path);
  const isInHand = within !== undefined && line.player !== undefined && markAt(entry, within).found;
  const toggle = (key: 'identified' | 'left', verb: string, done: string): ReactElement => (
    <Button
      look="small"
      className="mr-1"
      aria-pressed={!!marked[key]}
      onClick={() => mark(entry.id, path, (now) => ({ [key]: !now[key] }))}
    >
      {marked[key] ? done : verb}
    </Button>
  );
  return (
    <>
      {line.find && (
        <Button
          look="small"
          className="mr-1"
          aria-pressed={!!marked.found}
          onClick={() => toggleFound(entry.id, path)}
        >
          {marked.found ? 'Found' : 'Mark found'}
        </Button>
      )}
      {isInHand && line.identified && toggle('identified', 'Identify', 'Identified')}
      {isInHand && toggle('left', 'Leave behind', 'Left behind')}
    </>
  );
}

export function RoomNote({ entry, line }: LineProps): ReactElement {
  const [isWanted, setWanted] = useState(false);
  const { note = '' } = markAt(entry, line.path);
  if (!note && !isWanted) {
    return (
      <Button look="small plain" aria-label={`Annotate ${line.label}`} onClick={() => setWanted(true)}>
        + note
      </Button>
    );
  }
  return (
    <TextSetting
      label={`Note on ${line.label}`}
      className="w-full"
      autoFocus={isWanted}
      value={note}
      onCommit={(text) => mark(entry.id, line.path, () => ({ note: text }))}
    />
  );
}
