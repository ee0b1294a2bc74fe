import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { addEvent, scheduleWords } from '../../game/calendar';
import { joined, MOST_TEXT, roll, type Move, type View } from '../../game/core';
import { coinWords, inWholeCoins } from '../../game/goods';
import { overspent, pay, readJotting, type Jotting, type Payment } from '../../game/ledger';
import { addNote, DICE } from '../../game/log';
import { rollOnTable } from '../../game/tables';
import { useCampaign, useLibrary, useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { keyOf } from '../../ui/keys';
import { ProseBox } from '../../ui/prose-box';

/** Says what a payment does, such as "pays 50 gp from the purse, for “bribe”.", and warns if the purse is short. */
function paymentWords(view: View, { flow, coins, why }: Payment): string {
  const what = flow === 'spent' ? `pays ${coinWords(coins)} from` : `puts ${coinWords(coins)} in`;
  const warning = flow === 'spent' && overspent(view, inWholeCoins(view, coins));
  return joined([`${what} the purse${why && `, for “${why}”`}.`, warning], ' ');
}

function Reading({ jotting }: { jotting: Jotting }): ReactNode {
  const store = useStore();
  if (jotting.is === 'note')
    return (
      jotting.payment &&
      `Enter keeps this as a note. Ctrl+Enter ${paymentWords(store.getState(), jotting.payment)}`
    );
  const asNote = 'Shift+Enter keeps it as a note.';
  if (jotting.is === 'event')
    return `Enter sets an event for ${scheduleWords(store.getState(), jotting.due, jotting.event.everyDays)}. ${asNote}`;
  if (jotting.is === 'past date')
    return `${jotting.fault} Enter keeps this as a note. For an event, give a later day or hour.`;
  if (jotting.is === 'dice')
    return `Enter throws ${jotting.dice}${jotting.label && ` for “${jotting.label}”`}. ${asNote}`;
  if (jotting.is === 'payment') return `Enter ${paymentWords(store.getState(), jotting.payment)} ${asNote}`;
  if ('fault' in jotting)
    return (
      <span role="alert" className="fault">
        {jotting.is === 'bad payment' ? 'Nothing is paid.' : 'No event is set.'} {jotting.fault} {asNote}
      </span>
    );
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

/** Renders the box for a note, a payment, an event or loose dice. It shows how it reads the text before anything is sent. */
function Box(): ReactElement {
  const store = useStore();
  const [text, setText] = useState('');
  const jotting = readJotting(text, useView());
  const keep = (add: (text: string) => Move): void => {
    if (text.trim()) void store.play(add(text));
    // Text that is refused as too long stays in the box, so that it can be shortened.
    if (text.trim().length <= MOST_TEXT.note) setText('');
  };
  const play = (move: Move): void => {
    void store.play(move);
    setText('');
  };
  const send = (): void => {
    if (jotting.is === 'note' || jotting.is === 'past date') keep(addNote);
    else if (jotting.is === 'event') keep(addEvent);
    else if (jotting.is === 'payment') play(pay(jotting.payment));
    else if (jotting.is === 'dice') play(roll(DICE, { dice: jotting.dice, label: jotting.label }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const payment = keyOf(event.nativeEvent) === 'Ctrl+ENTER' && 'payment' in jotting && jotting.payment;
    if (!payment && !(event.key === 'Enter' && event.shiftKey)) return;
    event.preventDefault();
    if (payment) play(pay(payment));
    else keep(addNote);
  };
  return (
    <div className="relative flex">
      <p
        id="note-reading"
        className="card hint absolute bottom-full z-10 mb-1 w-full px-1.5 py-1 wrap-anywhere empty:hidden"
      >
        <Reading jotting={jotting} />
      </p>
      <ProseBox
        isOneLine
        id="note-box"
        className="max-h-28 w-0 grow"
        label="Note"
        placeholder="A note, 3d6, −50 gp bribe, or “in 3 days: …”"
        aria-describedby="note-reading"
        aria-invalid={jotting.is.startsWith('bad ')}
        value={text}
        onChange={setText}
        onKeyDown={onKeyDown}
        onEnter={send}
      />
    </div>
  );
}

/** Renders the ways to add to the log without a panel: pinned tables, a note and loose dice. */
export function Jottings(): ReactElement {
  const store = useStore();
  const { tables } = useLibrary();
  const pinned = useCampaign().pinned.flatMap((id) => tables.get(id) ?? []);
  return (
    <div className="space-y-1 px-2.5 pt-0.5 pb-1">
      {pinned.length > 0 && (
        <div role="group" aria-label="Pinned tables" className="row max-h-16 overflow-y-auto">
          {pinned.map(({ id, name }) => (
            <Button
              key={id}
              data-repeats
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
