import type { ReactElement } from 'react';
import { asLogged, clockTime, currentDisplay, type Entry } from '../../game/core';
import { useView } from '../../store/context';
import { Button } from '../../ui/button';
import { Check } from '../../ui/fields';
import { useMore } from '../../ui/more';

interface SelectionProps {
  rows: Entry[];
  left: ReadonlySet<string>;
  onChange: (left: Set<string>) => void;
}

export function EntryChooser({ rows, left, onChange }: SelectionProps): ReactElement {
  const view = useView();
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
          const { brief, headline } = currentDisplay(view, asLogged(entry));
          return (
            <Check
              key={key}
              checked={!left.has(key)}
              onChange={(isIn) => set(key, isIn)}
              label={
                <span className="block truncate">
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
