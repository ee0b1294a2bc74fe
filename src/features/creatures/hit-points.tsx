import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';

import { joined } from '../../game/core';
import { canAct, conditionCounts, creaturesOf, isPresent, type Band } from '../../game/creatures';
import { useWorld } from '../../store/context';
import { useMore } from '../../ui/more';
import { Wound } from './wound';

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Renders a small button for each creature. The group is one tab stop, and arrow keys move within it. */
export function HitPoints({ entry, band, bare }: { entry: string; band: Band; bare: boolean }): ReactElement {
  const all = creaturesOf(useWorld(), band);
  const [open, setOpen] = useState<number>();
  const group = useRef<HTMLSpanElement>(null);
  const [values, more] = useMore(all, 400, 'creatures');
  const focus = (index: number): void => group.current?.querySelectorAll('button')[index]?.focus();
  const move =
    (index: number) =>
    ({ key }: KeyboardEvent): void =>
      void (STEPS[key] && focus(index + STEPS[key]));
  const standing = all.filter(canAct).length;
  const helpless = conditionCounts(all.filter(isPresent));
  const opened = open === undefined ? undefined : all[open];
  return (
    <>
      <span ref={group} role="group" aria-label="Hit points" className="mr-1.5 font-sans text-[0.9375rem]">
        {!bare && <span className="text-faint text-sm">hp&nbsp;</span>}
        {values.map(({ full, hp: now, condition: out }, index) => {
          return (
            <button
              key={index}
              type="button"
              tabIndex={index ? -1 : 0}
              aria-label={`${now} of ${full} hit points${out ? `, ${out}` : ''}`}
              title={out}
              aria-expanded={open === index}
              className={`hover:bg-wash aria-expanded:bg-wash h-6 min-w-6 cursor-pointer rounded-sm px-0.5 ${out ? `text-faint ${out === 'slain' ? 'line-through' : 'italic'}` : now < full ? 'text-accent font-semibold' : ''}`}
              onClick={() => setOpen(open === index ? undefined : index)}
              onKeyDown={move(index)}
            >
              {now < full && !out ? `${now}/${full}` : full}
            </button>
          );
        })}
        {more}
        {standing < all.length && (
          <span className="hint ml-1">{joined([`${standing} standing`, ...helpless])}</span>
        )}
      </span>
      {open !== undefined && opened && (
        <Wound
          key={open}
          target={{ entry, band: band.id, index: open }}
          isOut={!canAct(opened)}
          onDone={() => {
            setOpen(undefined);
            focus(open);
          }}
        />
      )}
    </>
  );
}
