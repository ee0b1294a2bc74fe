import { gp, type View } from '../core';
import { inGold } from '../goods';
import { ledgerOf } from './ledger';

export const purseOf = (view: View): number => inGold(view, ledgerOf(view.world).purse);

/** Returns the purse's value as text, or an empty string while its value is zero. */
export const purseWords = (view: View): string => (purseOf(view) ? gp(purseOf(view)) : '');
