import { diceDisplay, initiativeDisplay, noteDisplay, plainDisplay } from '../../display/sundries';
import type { InputsOf } from '../../engine/rollers';
import type { Desk, Move } from '../desk';
import type { Fact } from '../facts';
import type { Entry } from '../records/schemas';
import { rolling } from '../rolling';
import { within } from '../text';

export const DICE = rolling({
  roller: 'rollDice',
  isIncidental: true,
  inputs: (_, { dice, label = '' }: InputsOf<'rollDice'>) => ({ dice, label: within('name', label) }),
  upshot: (result, inputs, setting) => ({ display: diceDisplay(result, inputs, setting), aside: true }),
});

export const INITIATIVE = rolling({
  roller: 'rollInitiative',
  isIncidental: true,
  inputs: () => ({}),
  upshot: (result) => ({ display: initiativeDisplay(result), aside: true }),
});

const NOTE = 'note';

export const isNote = ({ move }: Entry): boolean => move === NOTE;

export const addNote =
  (text: string): Move =>
  (desk) =>
    desk.present(desk.log({ move: NOTE, aside: true, display: noteDisplay(within('note', text)) }));

export const rewriteNote =
  (id: string, text: string): Move =>
  (desk) => {
    desk.put('entries', { ...desk.entry(id), display: noteDisplay(within('note', text)) });
    desk.did('the change to a note');
  };

/** A mark on an entry belongs to that entry's session, and goes only when that does. */
export function markEntry(desk: Desk, { session, display }: Entry, words: string, fact: Fact): void {
  desk.log({
    move: 'mark',
    hidden: true,
    session,
    display: plainDisplay(display.place, words),
    facts: [fact],
  });
}

export const markSeen =
  (entry: string, seen: boolean): Move =>
  (desk) =>
    markEntry(desk, desk.entry(entry), `marking it as ${seen ? 'seen' : 'unseen'}`, {
      is: 'seen',
      entry,
      seen,
    });

export const annotate =
  (entry: string, path: string, note: string): Move =>
  (desk) =>
    markEntry(desk, desk.entry(entry), 'a note on a room', {
      is: 'noted',
      entry,
      path,
      note: within('note', note),
    });
