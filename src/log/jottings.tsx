import { useState, type ReactElement } from 'react';
import { NotationError, parseDice } from '../engine/dice/notation';
import { addNote, roll, rollTable } from '../store/rolling';
import { useCampaign, useLibrary } from '../store/state';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { TextBox } from '../ui/fields';

function NoteBox(): ReactElement {
  const [text, setText] = useState('');
  const send = (): void => {
    if (text.trim()) void addNote(text.trim());
    setText('');
  };
  return (
    <Form onSend={send} className="flex gap-1.5">
      <TextBox
        id="note-box"
        className="w-0 grow"
        label="Note"
        placeholder="A note for the log"

        value={text}
        onChange={setText}
      />
      <Button type="submit" className="w-20">
        Add note
      </Button>
    </Form>
  );
}

function DiceBox(): ReactElement {
  const [dice, setDice] = useState('');
  const [label, setLabel] = useState('');
  const [fault, setFault] = useState<{ text: string; error: NotationError }>();
  const send = (): void => {
    const text = dice.trim();
    try {
      parseDice(text);
      void roll('rollDice', () => ({ dice: text, label: label.trim() }));
      setFault(undefined);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      setFault({ text, error });
    }
  };
  const at = fault?.error.at ?? 0;
  return (
    <Form onSend={send} className="flex flex-wrap gap-1.5">
      <TextBox
        id="dice-box"
        className="w-28"
        label="Dice"
        placeholder="3d6, d%, 4d6kh3"

        aria-invalid={!!fault}
        value={dice}
        onChange={setDice}
      />
      <TextBox
        className="w-0 grow"
        label="Label for the dice"
        placeholder="What for"
        value={label}
        onChange={setLabel}
      />
      <Button type="submit" className="w-20">
        Throw
      </Button>
      {fault && (
        <p role="alert" className="fault w-full wrap-anywhere">
          <span className="text-ink mr-1.5">
            {fault.text.slice(Math.max(0, at - 20), at)}
            <mark className="bg-accent text-paper px-0.5">{fault.text.charAt(at) || '\u00a0'}</mark>
            {fault.text.slice(at + 1, at + 20)}
          </span>
          At character {at + 1}: {fault.error.message}
        </p>
      )}
    </Form>
  );
}

/** What goes into the log without a panel: pinned tables, a note, loose dice. */
export function Jottings(): ReactElement {
  const { tables } = useLibrary();
  const pinned = useCampaign().pinned.flatMap((id) => tables.get(id) ?? []);
  return (
    <div className="border-rule space-y-1.5 border-t px-2.5 py-1.5">
      {pinned.length > 0 && (
        <div role="group" aria-label="Pinned tables" className="row max-h-16 overflow-y-auto">
          {pinned.map(({ id, name }) => (
            <Button key={id} className="border-accent text-accent max-w-48" onClick={() => rollTable(id)}>
              <span className="truncate">{name}</span>
            </Button>
          ))}
        </div>
      )}
      <NoteBox />
      <DiceBox />
    </div>
  );
}
