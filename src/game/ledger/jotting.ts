import { isDice, NotationError, parseDice } from '../../engine/notation';
import { readEvent, type EventReading } from '../calendar';
import type { View } from '../core';
import type { Payment } from './payments';
import { readPayment, type TypedPayment } from './typed-payment';

export type Jotting =
  /** A note that starts with a signed number has the `payment` that the referee may have meant. */
  | { is: 'note'; text: string; payment?: Payment }
  | Exclude<TypedPayment, { is: 'doubtful' }>
  | EventReading
  | { is: 'dice'; dice: string; label: string }
  | { is: 'bad dice'; dice: string; error: NotationError };

const MOST_WORDS = 12;

/**
 * Parses the text typed under the log. Words after a date are an event, which needs the campaign's `view`. A signed
 * sum with its coin is a payment, dice notation with an optional label is a roll, and anything else is a note.
 */
export function readJotting(typed: string, view?: View): Jotting {
  const text = typed.trim();
  const event = view && readEvent(view, text);
  if (event) return event;
  const reading = readPayment(text);
  if (reading) return reading.is === 'doubtful' ? { is: 'note', text, payment: reading.payment } : reading;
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
