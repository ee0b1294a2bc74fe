import { useState, type ReactElement } from 'react';
import type { Throw } from '../../engine/dice';
import { choicesFor } from '../../engine/library';
import { parseDice, readTyped } from '../../engine/notation';
import {
  allLines,
  capital,
  describeThrow,
  diceName,
  heldAt,
  rerollThrow,
  setTotal,
  throwsByLine,
  type Line,
} from '../../game/core';
import { isReactionLine } from '../../game/encounter';
import { isFollowed } from '../../game/treasure';
import { useHistory, useLibrary, useSelector, useStore } from '../../store/context';
import { messageOf } from '../../store/state';
import { Button } from '../../ui/button';
import { TextBox } from '../../ui/fields';
import { Form } from '../../ui/form';
import { useMore } from '../../ui/more';
import type { LineProps } from '../frame';

/** A row that runs to a paragraph, as a faction's goal does, is known by its start. */
const startOf = (row: string): string =>
  row.length > 400 ? `${row.slice(0, 140).replace(/\s\S*$/, '')}…` : row;

function ThrowView({ id, made, isFirst }: { id: string; made: Throw; isFirst: boolean }): ReactElement {
  const store = useStore();
  const library = useLibrary();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState('');
  const { path, label } = made;
  const choices = choicesFor(library, made);
  const send = (): void => {
    try {
      void store.play(setTotal(id, path, readTyped(parseDice(made.dice), typed)));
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
          <b className="font-semibold">{label}:</b> {startOf(describeThrow(made))}{' '}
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
              store.play(setTotal(id, path, choices[Number(target.value)]?.total ?? made.total, true))
            }
          >
            <option value={-1} hidden>
              Pick…
            </option>
            {choices.map(({ text, total }, index) => (
              <option key={index} value={index} disabled={total === undefined}>
                {startOf(text)}
              </option>
            ))}
          </select>
        )}
        <TextBox
          autoFocus={isFirst}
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
          data-repeats
          aria-label={`Reroll this throw: ${label}`}
          onClick={() => store.play(rerollThrow(id, path))}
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

/** Shows a line's dice, which are read from storage when they are needed. */
export function Throws({ entry, line }: LineProps): ReactElement {
  const roll = useHistory((records) => records.get('rolls', entry.id) ?? null);
  // Once a treasure map has been followed, the dice for what it leads to are changed there instead.
  const isMoved = useSelector(({ game, world }) =>
    heldAt(game, entry, line.path).some((held) => isFollowed(world, held)),
  );
  const { lines } = entry.display;
  const owned = throwsByLine(lines, (roll?.throws ?? []) as Throw[]);
  const ownedAt = ({ path }: Line): Throw[] | undefined =>
    [...owned].find(([owner]) => owner.path === path)?.[1];
  const throws = ownedAt(line) ?? allLines(line.lines).flatMap((below) => ownedAt(below) ?? []);
  const [shown, more] = useMore(
    isMoved ? throws.filter(({ path }) => path === line.path) : throws,
    8,
    'throws',
  );
  return (
    <>
      {isReactionLine(line) && <p className="text-sm">{capital(line.detail ?? '')}</p>}
      {roll === null && <p className="fault">This entry’s dice cannot be read. The result itself stands.</p>}
      <ul>
        {shown.map((made, index) => (
          <ThrowView key={made.path} id={entry.id} made={made} isFirst={index === 0} />
        ))}
      </ul>
      {more}
    </>
  );
}
