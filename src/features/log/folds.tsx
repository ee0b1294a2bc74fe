import type { ReactElement } from 'react';
import { dayOf } from '../../engine/common';
import { asLogged, clockTime, nameOf, type Entry } from '../../game/core';
import { quietKind, quietWords } from '../../game/log';
import { useStore } from '../../store/context';

/** Groups consecutive quiet checks of one kind on one day. Any other entry is a group of its own. */
export function folded(rows: readonly Entry[]): [Entry, ...Entry[]][] {
  const lines: [Entry, ...Entry[]][] = [];
  for (const row of rows) {
    const line = lines.at(-1);
    const [first] = line ?? [];
    const isAlike =
      first?.quiet && quietKind(first) === quietKind(row) && dayOf(first.time) === dayOf(row.time);
    if (isAlike) line?.push(row);
    else lines.push([row]);
  }
  return lines;
}

interface Props {
  /** These are newest first. */
  entries: Entry[];
  when: string;
  open?: string;
}

/** Shows a group of quiet checks as one line, which opens the newest. Pointing at it shows a tick for each other. */
export function Fold({ entries, when, open }: Props): ReactElement {
  const store = useStore();
  const words = quietWords(entries.toReversed(), store.getState().library.rules('dungeon').turnMinutes);
  const [newest, ...older] = entries.map(asLogged).map(({ id, time, display, asLogged: logged }, index) => (
    <article key={id} className={index ? 'relative flex w-4 min-w-px' : 'relative min-w-0 grow basis-1/2'}>
      <button
        type="button"
        aria-current={id === open}
        title={`${clockTime(time)}: ${nameOf(display)}`}
        className={index ? 'tick' : 'choice flex items-baseline gap-2'}
        onClick={() => store.select({ kind: 'entry', id, isAsLogged: logged !== undefined })}
      >
        {index === 0 && (
          <>
            <span className="hint w-14 shrink-0">{when} </span>
            <span className="log-words font-serif">{words} </span>
          </>
        )}
        <span className="sr-only">
          {clockTime(time)} {display.headline} {display.place}
        </span>
      </button>
    </article>
  ));
  return (
    <div className="group flex">
      {newest}
      <div className="on-hover flex h-5 max-w-1/3 min-w-0 self-center overflow-hidden">{older}</div>
    </div>
  );
}
