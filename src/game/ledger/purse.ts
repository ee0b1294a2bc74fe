import { gp, type View } from '../core';
import { inGold } from '../goods';
import { ledgerOf } from './ledger';

export const purseOf = (view: View): number => inGold(view, ledgerOf(view.world).purse);

/** Nothing while it is empty. */
export const purseWords = (view: View): string => (purseOf(view) ? gp(purseOf(view)) : '');
