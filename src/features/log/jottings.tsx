import { useState, type ReactElement, type ReactNode } from 'react';
import { figure, joined, MOST_TEXT, roll } from '../../game/core';
import { priceOf } from '../../game/goods';
import { overspent, pay, readJotting, type Jotting } from '../../game/ledger';
import { addNote, DICE } from '../../game/log';
import { rollOnTable } from '../../game/tables';
import { useCampaign, useLibrary, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { TextBox } from '../../ui/fields';
import { Form } from '../../ui/form';

function Reading({ jotting }: { jotting: Jotting }): ReactNode {
  const store = useStore();
  if (jotting.is === 'note') return undefined;
  const asNote = 'Shift+Enter keeps it as a note.';
  if (jotting.is === 'dice')
    return `Enter throws ${jotting.dice}${jotting.label && ` for “${jotting.label}”`}. ${asNote}`;
  if (jotting.is === 'payment') {
    const { amount, coin, why } = jotting;
    const warning = amount < 0 && overspent(store.getState(), priceOf(store.getState(), -amount, coin));
    const what = amount < 0 ? `pays ${figure(-amount)} ${coin} from` : `puts ${figure(amount)} ${coin} in`;
    return joined([`Enter ${what} the purse${why && `, for “${why}”`}.`, warning, asNote], ' ');
  }
  const { dice, error } = jotting;
  const { at } = error;
  return (
    <span role="alert" className="fault">
      <span className="text-ink mr-1.5">
        {dice.slice(Math.max(0, at - 20), at)}
        <mark className="bg-accent text-paper px-0.5">{dice.charAt(at) || '\u00a0'}</mark>
        {dice.slice(at + 1, at + 20)}
      </span>
      At character {at + 1}: {error.message} {asNote}
    </span>
  );
}

/** Renders the box for a note or loose dice. It shows how it reads the text before anything is sent. */
function Box(): ReactElement {
  const store = useStore();
  const [text, setText] = useState('');
  const jotting = readJotting(text);
  const keepNote = (): void => {
    if (text.trim()) void store.play(addNote(text));
    // A note that is refused as too long stays in the box, so that it can be shortened.
    if (text.trim().length <= MOST_TEXT.note) setText('');
  };
  const send = (): void => {
    if (jotting.is === 'note') return keepNote();
    if (jotting.is === 'bad dice') return;
    void store.play(
      jotting.is === 'payment' ? pay(jotting) : roll(DICE, { dice: jotting.dice, label: jotting.label }),
    );
    setText('');
  };
  return (
    <Form onSend={send} className="relative flex">
      <p
        id="note-reading"
        className="card hint absolute bottom-full z-10 mb-1 w-full px-1.5 py-1 wrap-anywhere empty:hidden"
      >
        <Reading jotting={jotting} />
      </p>
      <TextBox
        id="note-box"
        className="w-0 grow"
        label="Note"
        placeholder="A note, 3d6, or −50 bribe"
        aria-describedby="note-reading"
        aria-invalid={jotting.is === 'bad dice'}
        value={text}
        onChange={setText}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !event.shiftKey) return;
          event.preventDefault();
          keepNote();
        }}
      />
    </Form>
  );
}

/** Renders the ways to add to the log without a panel: pinned tables, a note and loose dice. */
export function Jottings(): ReactElement {
  const store = useStore();
  const { tables } = useLibrary();
  const pinned = useCampaign().pinned.flatMap((id) => tables.get(id) ?? []);
  return (
    <div className="space-y-1 px-2.5 pt-1 pb-1.5">
      {pinned.length > 0 && (
        <div role="group" aria-label="Pinned tables" className="row max-h-16 overflow-y-auto">
          {pinned.map(({ id, name }) => (
            <Button
              key={id}
              className="border-accent text-accent max-w-48"
              onClick={() => store.play(rollOnTable({ table: id }))}
            >
              <span className="truncate">{name}</span>
            </Button>
          ))}
        </div>
      )}
      <Box />
    </div>
  );
}
