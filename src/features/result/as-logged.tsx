import type { ReactElement } from 'react';
import { printedLines, type PrintedLine } from '../../game/campaign';
import { asLogged, currentDisplay, dateAndTime } from '../../game/core';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import type { EntryProps } from '../frame';
import { Heading } from './heading';

/** Shows lines as they would be printed, with no controls, for an old copy that can only be read. */
function PlainLines({ lines }: { lines: PrintedLine[] }): ReactElement {
  return (
    <ul className="font-serif wrap-anywhere">
      {lines.map(({ label, text, detail, mark, lines: below }, index) => (
        <li key={index}>
          {label && <span className="caption pr-1.5">{label} </span>}
          <bdi>{text}</bdi>{' '}
          <span className="text-faint font-sans text-sm">
            {detail} {mark && `(${mark})`}
          </span>
          {below.length > 0 && (
            <div className="pl-4">
              <PlainLines lines={below} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Shows an old copy of something that has changed, with a note saying so and a way to the current one. */
export function OldCopy({
  entry,
  text,
  onNow,
}: EntryProps & { text: string; onNow?: () => void }): ReactElement {
  const view = useView();
  return (
    <>
      <p className="row hint my-1">
        {text}
        {onNow && (
          <Button look="small" onClick={onNow}>
            See it as it is now
          </Button>
        )}
      </p>
      <PlainLines lines={printedLines(view, entry, currentDisplay(view, entry).lines)} />
    </>
  );
}

/** Shows an entry as its own session left it, when a later session has rerolled it. */
export function AsLogged({ entry }: EntryProps): ReactElement {
  const store = useStore();
  const logged = asLogged(entry);
  const view = useView();
  const { place, headline } = currentDisplay(view, logged);
  return (
    <>
      <Heading place={`${place} · ${dateAndTime(view, entry.time)}`} headline={headline} />
      <div tabIndex={0} className="min-h-0 overflow-y-auto px-4 pb-2 -outline-offset-2">
        <OldCopy
          entry={logged}
          text="This is how its session left it. A later session has changed it."
          onNow={() => store.show(entry.id)}
        />
      </div>
    </>
  );
}
