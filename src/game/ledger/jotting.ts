import { isDice, NotationError, parseDice } from '../../engine/notation';
import { MOST_TEXT } from '../core';
import type { Payment } from './payments';

export type Jotting =
  | { is: 'note'; text: string }
  | ({ is: 'payment' } & Payment)
  | { is: 'dice'; dice: string; label: string }
  | { is: 'bad dice'; dice: string; error: NotationError };

const MOST_WORDS = 12;

/** Matches a payment, such as "-50 bribe", "+200 sp reward" or "−1,200gp: ransom". */
const PAYMENT =
  /^([-+−–]) ?(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(\.\d\d?)? ?(?:([gsc])p|(gold|silver|copper)(?: pieces)?)?(?:[\s:,]+(\D.*)?)?$/is;

function paymentIn(text: string): Jotting | undefined {
  const [, sign, whole = '', fraction = '', letter, metal, why = ''] = PAYMENT.exec(text.slice(0, 400)) ?? [];
  const amount = Number(whole.replaceAll(',', '') + fraction) * (sign === '+' ? 1 : -1);
  const coin = `${(letter ?? metal ?? 'g').charAt(0).toLowerCase()}p` as Payment['coin'];
  return amount && text.length <= MOST_TEXT.name
    ? { is: 'payment', amount, coin, why: why.trim() }
    : undefined;
}

/**
 * Parses the text typed under the log. A signed amount is a payment, dice notation with an optional label is
 * a roll, and anything else is a note.
 */
export function readJotting(typed: string): Jotting {
  const text = typed.trim();
  const payment = paymentIn(text);
  if (payment) return payment;
  const words = text.slice(0, 400).split(/\s+/);
  for (let length = Math.min(words.length, MOST_WORDS); length > 0; length--) {
    const dice = words.slice(0, length).join(' ').replace(/[:,]$/, '');
    const label = words.slice(length).join(' ');
    if (isDice(dice) && !/^[-+×*/]/.test(label)) return { is: 'dice', dice, label };
  }
  try {
    // If the first word looks like dice, report the notation error instead of logging a note.
    if (/^\(?(\d+[dw](\d|%|$)|d\d+[-+×*/x])/i.test(words[0] ?? '')) parseDice(text);
  } catch (error) {
    if (error instanceof NotationError) return { is: 'bad dice', dice: text, error };
  }
  return { is: 'note', text };
}
