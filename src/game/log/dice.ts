import type { InputsOf, ResultOf } from '../../engine/rollers';
import { checkedText, defineRoll, figure, joined, type Display, type DisplayContext } from '../core';

const diceDisplay = (
  { total }: ResultOf<'rollDice'>,
  { dice, label }: InputsOf<'rollDice'>,
  { throws: [made] }: DisplayContext,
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
  inputs: (_, { dice, label = '' }: InputsOf<'rollDice'>) => ({ dice, label: checkedText('name', label) }),
  effects: (result, inputs, displayContext) => ({
    display: diceDisplay(result, inputs, displayContext),
    aside: true,
  }),
});
