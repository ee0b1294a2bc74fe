import type { ReactElement } from 'react';
import type { Choice } from '../../import';
import { Button } from '../../ui/button';
import { useMore } from '../../ui/more';

interface Props {
  choices: Choice[];
  onChoose: (choice: Choice, reading: number) => void;
}

/** Shows each question about ambiguous text, with a button for each way to read it. */
export function Readings({ choices, onChoose }: Props): ReactElement | false {
  const [shown, more] = useMore(
    choices.toSorted((a, b) => Number(b.waits) - Number(a.waits)),
    20,
    'questions',
  );
  return (
    choices.length > 0 && (
      <div role="group" aria-label="Readings" className="max-h-32 shrink-0 overflow-y-auto">
        {shown.map((choice) => (
          <div
            key={choice.id}
            role="group"
            aria-label={choice.question}
            className={`row px-3 py-0.5 ${choice.waits ? 'bg-wash rounded-sm' : ''}`}
          >
            <p className={`min-w-0 wrap-anywhere ${choice.waits ? 'text-sm' : 'hint'}`}>
              {choice.waits && <b className="text-accent font-semibold">Question: </b>}
              {choice.question}
            </p>
            <span className="row">
              {choice.readings.map((label, reading) => (
                <Button
                  key={label}
                  look={choice.waits ? undefined : 'small'}
                  className={choice.waits ? 'bg-paper min-h-6' : ''}
                  aria-pressed={!choice.waits && reading === choice.chosen}
                  onClick={() => onChoose(choice, reading)}
                >
                  {label}
                </Button>
              ))}
            </span>
          </div>
        ))}
        {more}
      </div>
    )
  );
}
