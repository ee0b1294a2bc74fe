import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Line } from '../display/form';
import { markAt, woundsHolder } from '../store/log';
import { mark } from '../store/marks';
import type { Entry } from '../store/records';
import { useStore } from '../store/state';
import { Button } from '../ui/button';
import { Complaint } from '../ui/fields';
import { Form } from '../ui/form';
import { useMore } from '../ui/more';
import { askFor, readNumber } from '../ui/numbers';

const DAMAGE = { least: -999, most: 999 };

interface WoundProps {
  holder: Entry;
  path: string;
  full: number;
  onDone: () => void;
}

function Wound({ holder, path, full, onDone }: WoundProps): ReactElement {
  const [typed, setTyped] = useState('');
  const damage = readNumber(typed, DAMAGE);
  const { out } = markAt(holder, path);
  const hit = (): void => {
    if (typed && damage === undefined) return;
    if (damage) {
      void mark(holder.id, path, ({ hp = full }) => {
        const left = Math.max(0, Math.min(full, hp - damage));
        return { hp: left, out: left === 0 };
      });
    }
    onDone();
  };
  const strike = (): void => {
    void mark(holder.id, path, ({ hp }) => ({ out: !out, hp: hp || undefined }));
    onDone();
  };
  return (
    <Form
      onSend={hit}
      className="row bg-wash my-1 w-fit rounded-sm px-2 py-1 font-sans"
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
    >
      <label className="relative flex items-center gap-1.5 text-sm">
        Damage
        <input
          autoFocus
          className="input w-12 text-center"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {/[^-−+]/.test(typed) && damage === undefined && <Complaint>{askFor(DAMAGE)}</Complaint>}
      </label>
      <Button type="submit">Mark down</Button>
      <Button onClick={strike}>{out ? 'Bring back' : 'Strike out'}</Button>
      <span className="hint">A minus heals.</span>
    </Form>
  );
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** One small button a creature. The group is one tab stop, and the arrow keys move within it. */
export function HitPoints({
  entry,
  hp,
  bare,
}: {
  entry: Entry;
  hp: NonNullable<Line['hp']>;
  bare: boolean;
}): ReactElement {
  const holder = useStore((state) => woundsHolder(state.entries, entry));
  const [open, setOpen] = useState<number>();
  const group = useRef<HTMLSpanElement>(null);
  const [values, more] = useMore(hp.values, 400, 'creatures');
  const focus = (index: number): void => group.current?.querySelectorAll('button')[index]?.focus();
  const move =
    (index: number) =>
    ({ key }: KeyboardEvent): void =>
      void (STEPS[key] && focus(index + STEPS[key]));
  const pathOf = (index: number): string => `${hp.path}/${index + 1}`;
  const standing = hp.values.filter((_, index) => !markAt(holder, pathOf(index)).out).length;
  return (
    <>
      <span ref={group} role="group" aria-label="Hit points" className="mr-1.5 font-sans text-[0.9375rem]">
        {!bare && <span className="text-faint text-sm">hp&nbsp;</span>}
        {values.map((full, index) => {
          const { hp: now = full, out } = markAt(holder, pathOf(index));
          return (
            <button
              key={index}
              type="button"
              tabIndex={index ? -1 : 0}
              aria-label={`${now} of ${full} hit points${out ? ', struck out' : ''}`}
              aria-expanded={open === index}
              className={`hover:bg-wash aria-expanded:bg-wash h-6 min-w-6 cursor-pointer rounded-sm px-0.5 ${out ? 'text-faint line-through' : now < full ? 'text-accent font-semibold' : ''}`}
              onClick={() => setOpen(open === index ? undefined : index)}
              onKeyDown={move(index)}
            >
              {now < full && !out ? `${now}/${full}` : full}
            </button>
          );
        })}
        {more}
        {standing < hp.values.length && <span className="hint ml-1">{standing} standing</span>}
      </span>
      {open !== undefined && (
        <Wound
          key={open}
          holder={holder}
          path={pathOf(open)}
          full={hp.values[open] ?? 0}
          onDone={() => {
            setOpen(undefined);
            focus(open);
          }}
        />
      )}
    </>
  );
}
