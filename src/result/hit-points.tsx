import { lazy, Suspense, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Line } from '../display/form';
import { markAt, woundsHolder } from '../store/log';
import type { Entry } from '../store/records';
import { useStore } from '../store/state';
import { useMore } from '../ui/more';

const Wound = lazy(() => import('./wound'));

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
        <Suspense>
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
        </Suspense>
      )}
    </>
  );
}
