import type { InputsOf, ResultOf } from '../engine/rollers';
import type { Display } from './form';
import type { Setting } from './setting';
import { figure, joined } from './words';

export const diceDisplay = (
  { total }: ResultOf<'rollDice'>,
  { dice, label }: InputsOf<'rollDice'>,
  { throws: [made] }: Setting,
): Display => ({
  panel: 'other',
  place: `Dice: ${dice}`,
  headline: joined([label, figure(total)], ': '),
  lines: [
    {
      path: 'dice',
      label: 'Total',
      text: figure(total),
      detail: made?.set ? dice : `${dice} showed ${made?.faces.join(', ')}`,
      minor: true,
    },
  ],
});

export const initiativeDisplay = ({ party, opposition }: ResultOf<'rollInitiative'>): Display => ({
  panel: 'other',
  place: 'Initiative',
  headline: `${party === opposition ? 'Both sides act at once' : party > opposition ? 'The party acts first' : 'The opposition acts first'} (party ${party}, opposition ${opposition})`,
  lines: [
    { path: 'party', label: 'Party', text: `${party}`, minor: true },
    { path: 'opposition', label: 'Opposition', text: `${opposition}`, minor: true },
  ],
});

export const noteDisplay = (text: string): Display => ({
  panel: 'other',
  place: 'Note',
  headline: text,
  players: { place: 'Note', headline: text, starts: 'unseen' },
  lines: [],
});

/** The words of an entry that the log does not show. Undo names it by them. */
export const plainDisplay = (place: string, headline: string): Display => ({
  panel: 'other',
  place,
  headline,
  lines: [],
});
