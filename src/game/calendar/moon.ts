import { dayOf } from '../../engine/common';

/** The moon's month has this many days, and day 1 is a new moon (S210). */
const MONTH = 28;
const HALF = MONTH / 2;

export interface Moon {
  sign: '●' | '☽' | '○' | '☾';
  /** These name the new or full moon that comes next, as in "new moon in 3 days". */
  words: string;
}

export function moonAt(time: number): Moon {
  const age = (dayOf(time) - 1) % MONTH;
  if (age === 0) return { sign: '●', words: 'new moon' };
  if (age === HALF) return { sign: '○', words: 'full moon' };
  const left = HALF - (age % HALF);
  const when = left === 1 ? 'tomorrow' : `in ${left} days`;
  return age < HALF ? { sign: '☽', words: `full moon ${when}` } : { sign: '☾', words: `new moon ${when}` };
}
