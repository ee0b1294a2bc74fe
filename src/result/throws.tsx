import { useEffect, useState, type ReactElement } from 'react';
import { allLines } from '../display/form';
import { diceName, outcome, throwsByLine } from '../display/throws';
import { readTyped } from '../engine/dice/typed';
import { parseDice } from '../engine/dice/notation';
import type { Throw } from '../engine/dice/recorder';
import { choicesFor } from '../engine/tables/choices';
import { rerollPaths, setTotal } from '../store/on-demand';
import { readRoll } from '../store/rolling';
import { messageOf, useLibrary } from '../store/state';
import { transact } from '../store/transaction';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { useMore } from '../ui/more';
import { TextBox } from '../ui/fields';
import type { LineProps } from './line';

function ThrowView({ id, made }: { id: string; made: Throw }): ReactElement {
  const library = useLibrary();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState('');
  const { path, label } = made;
  const choices = choicesFor(library, made);
  const send = (): void => {
    try {
      void setTotal(id, path, readTyped(parseDice(made.dice), typed), false);
      setTyped('');
      setFault('');
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <li className="py-0.5">
      <Form onSend={send} className="row">
        <p className="min-w-0 grow basis-56 text-sm wrap-anywhere">
          <b className="font-semibold">{label}:</b> {outcome(made)}{' '}
          <span className="text-faint">
            ({diceName(made)}
            {made.set && `, ${made.set}`})
          </span>
        </p>
        {choices.length > 0 && (
          <select
            className="input min-h-6 w-36 px-0.5"
            aria-label={`Pick: ${label}`}
            value={choices.findIndex(({ current }) => current)}
            onChange={({ target }) =>
              setTotal(id, path, choices[Number(target.value)]?.total ?? made.total, true)
            }
          >
            <option value={-1} hidden>
              Pick…
            </option>
            {choices.map(({ text, total }, index) => (
              <option key={index} value={index} disabled={total === undefined}>
                {text}
              </option>
            ))}
          </select>
        )}
        <TextBox
          className="min-h-6 w-[4.5rem]"
          label={`Real dice: ${label}`}
          title="What real dice showed, then Enter"
          placeholder="Real dice"
          aria-invalid={!!fault}
          value={typed}
          onChange={setTyped}
        />
        <Button
          look="small"
          aria-label={`Reroll this throw: ${label}`}
          onClick={() => rerollPaths(id, [path])}
        >
          Reroll
        </Button>
      </Form>
      {fault && (
        <p role="alert" className="fault">
          {fault}
        </p>
      )}
    </li>
  );
}

/** A line's dice, read from storage on demand. */
export default function Throws({ entry, line }: LineProps): ReactElement {
  const [all, setAll] = useState<Throw[] | string>();
  useEffect(() => {
    transact((tx) => readRoll(tx, entry.id)).then(
      ({ throws }) => setAll(throws),
      (error) => setAll(messageOf(error)),
    );
  }, [entry.id, entry.display]);
  const owned = throwsByLine(entry.display.lines, Array.isArray(all) ? all : []);
  const throws = owned.get(line) ?? allLines(line.lines).flatMap((below) => owned.get(below) ?? []);
  const [shown, more] = useMore(throws, 8, 'throws');
  if (typeof all === 'string') return <p className="fault">{all}</p>;
  return (
    <>
      <ul>
        {shown.map((made) => (
          <ThrowView key={made.path} id={entry.id} made={made} />
        ))}
      </ul>
      {more}
    </>
  );
}
