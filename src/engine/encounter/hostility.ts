import type { RowData } from '../packs';

const HOSTILE = /\b(?:violen(?:t|ce)|hostil|attack|aggress|fight|charge)/i;
const DOUBT = /\b(?:no|not|non|never|\w+n['’]t|without|avoids?|may|might|possible|unless|if)\b/i;

/**
 * Uses the row's `hostile` flag if it has one, and otherwise judges by its text. "Immediate attack" is
 * hostile, but "No attack" and "Unfriendly, may attack" are not.
 */
export function isHostile({ text, hostile }: Pick<RowData, 'text' | 'hostile'>): boolean {
  const at = text.search(HOSTILE);
  return hostile ?? (at >= 0 && !DOUBT.test(text.slice(0, at)) && !/^\w+ only\b/i.test(text.slice(at)));
}
