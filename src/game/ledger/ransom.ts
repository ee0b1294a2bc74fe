import { gp, type Move } from '../core';
import { release, type Prisoner } from '../fight';
import { priceOf } from '../goods';

/** Lets a prisoner go for gold, which goes into the purse. */
export const ransom =
  (prisoner: Prisoner, gold: number): Move =>
  (context) =>
    release(context, prisoner, 'ransomed', ` for ${gp(gold)}`, {
      is: 'paid',
      flow: 'received',
      coins: priceOf(context, gold),
    });
