import { withoutPageLinks } from '../../import/pages/links';
import { checkedText, type Display, type Entry, type Move } from '../core';

const noteDisplay = (text: string): Display => ({
  panel: 'other',
  place: 'Note',
  headline: text,
  players: { place: 'Note', headline: withoutPageLinks(text), starts: 'unseen' },
  lines: [],
});

const NOTE = 'note';

export const isNote = ({ move }: Entry): boolean => move === NOTE;

export const addNote =
  (text: string): Move =>
  (context) =>
    context.present(
      context.log({ move: NOTE, aside: true, display: noteDisplay(checkedText('note', text)) }),
    );

export const rewriteNote =
  (id: string, text: string): Move =>
  (context) => {
    context.put('entries', { ...context.entry(id), display: noteDisplay(checkedText('note', text)) });
    context.setUndoLabel('the change to a note');
  };
