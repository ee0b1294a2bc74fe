import { diceDisplay, initiativeDisplay, noteDisplay, plainDisplay } from '../../display/sundries';
import type { InputsOf } from '../../engine/rollers';
import type { Move, MoveContext } from '../desk';
import type { Fact } from '../facts';
import type { Entry } from '../records/schemas';
import { defineRoll } from '../rolling';
import { within } from '../text';

export const DICE = defineRoll({
  roller: 'rollDice',
  isIncidental: true,
  inputs: (_, { dice, label = '' }: InputsOf<'rollDice'>) => ({ dice, label: within('name', label) }),
  effects: (result, inputs, setting) => ({ display: diceDisplay(result, inputs, setting), aside: true }),
});

export const INITIATIVE = defineRoll({
  roller: 'rollInitiative',
  isIncidental: true,
  inputs: () => ({}),
  effects: (result) => ({ display: initiativeDisplay(result), aside: true }),
});

const NOTE = 'note';

export const isNote = ({ move }: Entry): boolean => move === NOTE;

export const addNote =
  (text: string): Move =>
  (context) =>
    context.present(context.log({ move: NOTE, aside: true, display: noteDisplay(within('note', text)) }));

export const rewriteNote =
  (id: string, text: string): Move =>
  (context) => {
    context.put('entries', { ...context.entry(id), display: noteDisplay(within('note', text)) });
    context.did('the change to a note');
  };

/** A mark on an entry belongs to that entry's session, and goes only when that does. */
export function markEntry(
  context: MoveContext,
  { session, display }: Entry,
  words: string,
  fact: Fact,
): void {
  context.log({
    move: 'mark',
    hidden: true,
    session,
    display: plainDisplay(display.place, words),
    facts: [fact],
  });
}

export const markSeen =
  (entry: string, seen: boolean): Move =>
  (context) =>
    markEntry(context, context.entry(entry), `marking it as ${seen ? 'seen' : 'unseen'}`, {
      is: 'seen',
      entry,
      seen,
    });

export const annotate =
  (entry: string, path: string, note: string): Move =>
  (context) =>
    markEntry(context, context.entry(entry), 'a note on a room', {
      is: 'noted',
      entry,
      path,
      note: within('note', note),
    });
