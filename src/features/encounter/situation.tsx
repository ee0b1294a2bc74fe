import { useState, type ReactNode } from 'react';
import { heldIn, signed, type Entry } from '../../game/core';
import { isReactionLine, isStale, readReactionAgain, setSituation } from '../../game/encounter';
import { useStore } from '../../store/context';
import type { State } from '../../store/state';
import { Complaint, TextBox } from '../../ui/fields';
import { Form } from '../../ui/form';
import { askFor, readNumber } from '../../ui/numbers';
import type { Action, Actions, LineProps } from '../frame';

const TYPED = 'the situation';
const MODIFIER = { least: -999, most: 999 };

/** Offers modifiers to a reaction for what the players do. Each is applied to the die already rolled. */
export function situationActions({ library, settings }: State, entry: Entry): Actions {
  const [reaction] = heldIn(entry, 'reaction');
  if (!reaction) return [];
  const situations = library.rules('standIns').situations.map(({ label, value }): Action => {
    const own = label.toLowerCase();
    const isOn = reaction.modifiers.includes(own);
    return {
      label,
      title: `${signed(value)} to the reaction, a stand-in`,
      group: 'reaction',
      isOn,
      run: (store) => store.play(setSituation(entry.id, { label: own, value: isOn ? 0 : value })),
    };
  });
  return [
    isStale(reaction, settings.party) && {
      label: 'Update the reaction',
      title: 'The party has changed, so read the same die again',
      prominence: 'high',
      run: (store) => store.play(readReactionAgain(entry.id)),
    },
    ...situations,
  ];
}

/** Takes any other modifier to a reaction, beside the reaction's dice. */
export function ReactionModifier({ entry, line }: LineProps): ReactNode {
  const store = useStore();
  const [typed, setTyped] = useState('');
  const [isBad, setBad] = useState(false);
  if (!isReactionLine(line) || heldIn(entry, 'reaction').length === 0) return undefined;
  const send = (): void => {
    const value = readNumber(typed || '0', MODIFIER);
    setBad(value === undefined);
    if (value !== undefined) void store.play(setSituation(entry.id, { label: TYPED, value }));
  };
  return (
    <Form onSend={send} className="row py-0.5 text-sm">
      Add to the roll for the situation:
      <span className="relative flex">
        <TextBox
          className="min-h-6 w-14 text-center"
          label="Reaction modifier"
          title="A number such as +10 or −5, then Enter"
          placeholder="+10"
          aria-invalid={isBad}
          value={typed}
          onChange={setTyped}
        />
        {isBad && <Complaint>{askFor(MODIFIER)}</Complaint>}
      </span>
    </Form>
  );
}
