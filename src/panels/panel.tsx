import type { ReactElement } from 'react';
import { getPref, usePref } from '../store/prefs';
import { setState } from '../store/state';
import { Button } from '../ui/button';
import { NumberField } from '../ui/fields';
import { Form } from '../ui/form';
import { askFor, readNumber, type Bounds } from '../ui/numbers';

export interface Action {
  /** On its button. */
  label: string;
  /** In the finder, and as the button's tip. */
  title: string;
  run: () => unknown;
}

/** All that the screen, the keys and the finder need to know of a panel. */
export interface PanelSpec {
  name: string;
  /** In rem, before the panels share out the window. */
  width: number;
  Fields: () => ReactElement;
  roll: Omit<Action, 'label'>;
  actions: Action[];
}

/** A number typed into a panel. It is kept as typed, so that a bad one can be shown with its message. */
export interface PanelNumber extends Bounds {
  id: string;
  label: string;
  start: number;
}

export function numberIn(field: PanelNumber): number | undefined {
  const number = readNumber(getPref(field.id, `${field.start}`), field);
  if (number === undefined) setState({ announcement: `No roll. ${field.label}: ${askFor(field)}` });
  return number;
}

/** An action that runs only while the field holds a good number. */
export const withNumber = (field: PanelNumber, run: (number: number) => unknown) => (): unknown => {
  const number = numberIn(field);
  return number && run(number);
};

export function NumberInput({ field }: { field: PanelNumber }): ReactElement {
  const [value, onChange] = usePref<string>(field.id, `${field.start}`);
  return <NumberField label={field.label} bounds={field} value={value} onChange={onChange} />;
}

export function Panel({ spec, shortcut }: { spec: PanelSpec; shortcut: number }): ReactElement {
  const { name, width, Fields, roll, actions } = spec;
  return (
    <section
      aria-label={name}
      className="card border-t-accent min-h-[9.75rem] min-w-0 border-t-2"
      style={{ flex: `${width} 1 ${width}rem` }}
    >
      <Form onSend={roll.run} className="flex h-full flex-col gap-1.5 px-2.5 pt-1 pb-2">
        <div className="flex items-baseline justify-between">
          <h2 className="font-serif text-base font-semibold">{name}</h2>
          <kbd aria-hidden>{shortcut}</kbd>
        </div>
        <Fields />
        <div className="row mt-auto gap-1">
          <Button type="submit" look="main" title={roll.title} aria-keyshortcuts={`${shortcut}`}>
            Roll
          </Button>
          {actions.map(({ label, title, run }) => (
            <Button key={label} title={title} className="px-1.5" onClick={run}>
              {label}
            </Button>
          ))}
        </div>
      </Form>
    </section>
  );
}
