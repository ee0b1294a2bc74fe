import type { InputsOf, ResultOf } from '../../engine/rollers';
import { defineRoll, figure, joined, within, type Display, type Setting } from '../core';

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

export const DICE = defineRoll({
  roller: 'rollDice',
  isIncidental: true,
  inputs: (_, { dice, label = '' }: InputsOf<'rollDice'>) => ({ dice, label: within('name', label) }),
  effects: (result, inputs, setting) => ({ display: diceDisplay(result, inputs, setting), aside: true }),
});
