import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { Line } from '../display/form';
import { markAt } from '../store/log';
import type { Entry } from '../store/records';
import { rerollPaths } from '../store/on-demand';
import { Button, IconButton } from '../ui/button';
import { Creature } from './creature';
import { HitPoints } from './hit-points';
import { LineMarks, RoomNote } from './line-marks';
import { Offer } from './offers';

const RulingNotes = lazy(() => import('./ruling-notes'));
const Throws = lazy(() => import('./throws'));

export interface LineProps {
  entry: Entry;
  line: Line;
}

interface Nesting {
  /** The path that must be found for these lines to be in the party's hands. */
  within?: string;
  depth?: number;
}

function LineView({ entry, line, within, depth = 0 }: LineProps & Nesting): ReactElement {
  const [open, setOpen] = useState<'dice' | 'rulings'>();
  const { path, label, text, detail, lines, rulings, standIn } = line;
  const name = label ?? text;
  const toggle = (which: typeof open) => (): void => setOpen(open === which ? undefined : which);
  const isRoom = line.offer === 'room';
  const isFaint = line.minor ? label === 'Not here' || isRoom : isRoom;
  return (
    <li
      id={isRoom ? `line-${path}` : undefined}
      className={depth ? '' : `border-rule/60 border-b last:border-0 ${isRoom ? 'room' : ''}`}
    >
      <div className="group flex items-baseline gap-2 py-px">
        {(label || !depth) && (
          <span className={`caption shrink-0 ${depth ? '' : 'w-[5.5rem]'} ${isRoom ? 'text-ink' : ''}`}>
            {label}
          </span>
        )}
        <div className="min-w-0 grow font-serif text-[1.0625rem] leading-6 wrap-anywhere">
          <span
            className={`mr-1.5 whitespace-pre-line empty:hidden ${isFaint ? 'text-faint text-[0.9375rem]' : ''} ${markAt(entry, path).left ? 'line-through' : ''}`}
          >
            {text}
          </span>
          {detail && <span className="text-faint mr-1.5 font-sans text-sm"> {detail} </span>}
          {line.set && <span className="caption text-accent mr-1.5">{line.set} </span>}
          {line.hp && <HitPoints entry={entry} hp={line.hp} bare={!text} />}
          {line.creature && <Creature entry={entry} path={path} creature={line.creature} />}
          <Offer entry={entry} line={line} />
          <LineMarks entry={entry} line={line} within={within} />
          {isRoom && <RoomNote entry={entry} line={line} />}
        </div>
        <div className="line-tools flex w-[4.5rem] shrink-0 self-start">
          {rulings ? (
            <Button
              look="small plain"
              aria-label={`${standIn ? 'Stand-in' : 'Ruling'}: ${name}`}
              title={standIn ? 'Uses a stand-in' : 'Follows a ruling'}
              aria-expanded={open === 'rulings'}
              onClick={toggle('rulings')}
            >
              {standIn ? '†' : '§'}
            </Button>
          ) : (
            <span className="w-6" />
          )}
          {line.dice && (
            <>
              <IconButton
                icon="die"
                label={`Dice: ${name}`}
                aria-expanded={open === 'dice'}
                onClick={toggle('dice')}
              />
              <IconButton
                icon="again"
                label={`Reroll ${name}`}
                onClick={() => rerollPaths(entry.id, line.again ?? [path, ...(line.also ?? [])])}
              />
            </>
          )}
        </div>
      </div>
      {open && (
        <div className="bg-wash mb-1 rounded-sm px-3 py-1.5">
          <Suspense>
            {open === 'dice' ? <Throws entry={entry} line={line} /> : <RulingNotes ids={rulings ?? []} />}
          </Suspense>
        </div>
      )}
      {lines && (
        <div className={depth ? 'border-rule ml-1 border-l pl-3' : 'sm:ml-24'}>
          <Lines entry={entry} lines={lines} within={line.find ? path : within} depth={depth + 1} />
        </div>
      )}
    </li>
  );
}

/** A line is known by its label and place, so that it stays open while its row, and with it its path, changes. */
export function Lines({ entry, lines, ...nesting }: { entry: Entry; lines: Line[] } & Nesting): ReactElement {
  const seen = new Map<string, number>();
  const keyOf = ({ label = '' }: Line): string =>
    `${label} ${seen.set(label, (seen.get(label) ?? 0) + 1).get(label)}`;
  return (
    <ul>
      {lines.map((line) => (
        <LineView key={keyOf(line)} entry={entry} line={line} {...nesting} />
      ))}
    </ul>
  );
}
