import type { ReactElement } from 'react';
import { useIsFighting, type PanelSpec } from '../features/frame';
import { useStore } from '../store/context';
import { Button, KeyHint } from '../ui/button';
import { Form } from '../ui/form';

export function Panel({ spec }: { spec: PanelSpec }): ReactElement {
  const store = useStore();
  const { name, position: shortcut, width, Fields, roll, action } = spec;
  const isFighting = useIsFighting();
  return (
    <section aria-label={name} className="card min-w-0" style={{ flex: `${width} 1 ${width}rem` }}>
      <Form onSend={() => roll.run(store)} className="flex flex-col gap-1 px-2.5 pt-1 pb-1.5">
        <div className="flex items-center gap-1.5">
          <h2 className="min-w-0 grow font-serif text-base font-semibold whitespace-nowrap">{name}</h2>
          {action && (
            <Button data-repeats title={action.title} onClick={() => action.run(store)}>
              {action.label}
            </Button>
          )}
          <Button
            data-repeats
            type="submit"
            look="main"
            title={roll.title}
            aria-keyshortcuts={isFighting ? undefined : `${shortcut}`}
          >
            Roll
            <KeyHint of={`${shortcut}`} />
          </Button>
        </div>
        <div className="flex h-7 items-center gap-x-2">
          <Fields />
        </div>
      </Form>
    </section>
  );
}
