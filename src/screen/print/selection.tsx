import type { ReactElement } from 'react';
import { create } from 'zustand';
import { clockTime } from '../../display/words';
import type { Entry } from '../../game/records/schemas';
import { currentDisplay } from '../../game/telling';
import { Button } from '../../ui/button';
import { Check } from '../../ui/fields';
import { useMore } from '../../ui/more';
import { useStore } from '../store';

/** The entries that are unticked. They stay so while the page is open. */
export const useLeftOut = create(() => ({ left: new Set<string>() }));

interface SelectionProps {
  rows: Entry[];
  left: Set<string>;
  onChange: (left: Set<string>) => void;
}

export function Selection({ rows, left, onChange }: SelectionProps): ReactElement {
  const view = useStore((state) => state.view);
  const [shown, more] = useMore(rows, 200, 'entries');
  const set = (key: string, isIn: boolean): void =>
    onChange(new Set(isIn ? [...left].filter((other) => other !== key) : [...left, key]));
  return (
    <div role="group" aria-label="Entries to include" className="flex min-h-32 flex-col">
      <div className="row border-rule border-b pb-1">
        <span className="caption grow">Entries</span>
        <Button look="small" onClick={() => onChange(new Set())}>
          All
        </Button>
        <Button look="small" onClick={() => onChange(new Set(rows.map(({ id }) => id)))}>
          None
        </Button>
      </div>
      <div className="flex flex-col overflow-y-auto pl-1 max-md:max-h-40">
        {shown.map((entry) => {
          const { id: key, time } = entry;
          const { brief, headline } = currentDisplay(view, entry);
          return (
            <Check
              key={key}
              checked={!left.has(key)}
              onChange={(isIn) => set(key, isIn)}
              label={
                <span className="truncate">
                  {clockTime(time)}: {brief ?? headline}
                </span>
              }
            />
          );
        })}
        {more}
      </div>
    </div>
  );
}
