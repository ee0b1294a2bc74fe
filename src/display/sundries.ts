import type { InputsOf, ResultOf } from '../engine/rollers';
import { monsterLine, seeming } from './creature';
import type { Display, Draft, Line } from './form';
import type { Setting } from './setting';
import { figure, joined } from './words';

const LONGEST_HEADLINE = 240;

export function tableDraft(
  { text, groups }: ResultOf<'rollTable'>,
  inputs: InputsOf<'rollTable'>,
  { library }: Setting,
): Draft {
  const { name, id } = library.table(inputs.table);
  const isLong = text.length > LONGEST_HEADLINE;
  const creatures = groups.map((group): Line => ({
    ...monsterLine(library, group, group.path),
    label: 'Met',
    rulings: ['S9'],
  }));
  // Shipped tables hold curses, spells and motives; only a referee's own can be shown to the players.
  const seen = groups.length
    ? groups.map((group) => seeming(group)).join(', ')
    : id.startsWith('my-') && text;
  return {
    panel: 'other',
    place: name,
    headline: (isLong ? `${text.slice(0, LONGEST_HEADLINE)}…` : text) || 'A blank row',
    players: seen ? { place: groups.length ? 'Met' : name, headline: seen, starts: 'unseen' } : undefined,
    lines: [{ path: 'row', label: 'Rolled', text, minor: isLong ? undefined : true }, ...creatures],
  };
}

export const diceDraft = (
  { total }: ResultOf<'rollDice'>,
  { dice, label }: InputsOf<'rollDice'>,
  { throws: [made] }: Setting,
): Draft => ({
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

export const initiativeDraft = ({ party, opposition }: ResultOf<'rollInitiative'>): Draft => ({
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
  tally: {},
});
