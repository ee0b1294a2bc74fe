import type { Page } from '../binder';
import { dateOf, joined, listed, type Entry, type View } from '../core';
import { isAtLarge } from '../people';
import type { Hearing } from './hearings';
import { truthWords } from './rumour';
import { describe, isLost } from './subjects';

// These functions say whether a rumour that the party heard still holds.

/** Lists the grounds of a rolled rumour that are no longer as they were. */
function changedGrounds(view: View, { target, what, basis }: Hearing, source?: Entry): string[] {
  const now = target && describe(view, target, source);
  // A person or a place is the same one under another name.
  const isSame = !what || what === now?.what || target?.kind === 'person' || target?.kind === 'place';
  if (!now || !isSame) return ['what'];
  return Object.keys(basis).filter((name) => (now.details[name] ?? null) !== basis[name]);
}

/**
 * Tells the referee whether a rumour is true, and what to do about it. A later reroll must not alter an earlier
 * session, so its entries say only what held at the telling. A room is still played from its key, and is
 * judged by that alone.
 */
export function verdictOf(view: View, hearing: Hearing, shownIn?: Entry): string {
  const { isTrue, note, pages } = hearing;
  const was = `It was ${isTrue ? 'true' : 'false'} when it was told`;
  if (pages) {
    const isChanged = ({ id, kind, record }: Page): boolean =>
      kind === 'person' ? !isAtLarge(view.world, record) : kind === 'place' && isLost(view, id);
    const names = listed(pages.filter(isChanged).map(({ name }) => name));
    return isTrue && names ? `You wrote it as true, but see what has become of ${names}` : truthWords(isTrue);
  }
  const source = hearing.target?.kind === 'room' && shownIn?.id === hearing.target.id ? shownIn : undefined;
  if (shownIn && !source && shownIn.session !== view.campaign.session) return joined([was, note], '. ');
  const changed = changedGrounds(view, hearing, source);
  if (changed.length === 0) return truthWords(isTrue, note);
  return changed.every((name) => name === 'rolled')
    ? joined([`${was}, but check it against what you have written since`, note], '. ')
    : `${was}, but what it points at has changed or gone since`;
}

/** Tests whether a rolled rumour's subject is no longer as the rumour found it. */
export const isOutOfDate = (view: View, hearing: Hearing): boolean =>
  !hearing.pages && changedGrounds(view, hearing).length > 0;

/** Says what the party heard, from whom and when, and whether it is true. It is for the referee alone. */
export function hearingWords(view: View, hearing: Hearing, shownIn?: Entry): string {
  const { teller, time, text } = hearing;
  const heard = joined(['Heard', teller && `from ${teller}`, `on ${dateOf(view, time)}`], ' ');
  return `${heard}: “${text}” ${verdictOf(view, hearing, shownIn).replace(/\.?$/, '.')}`;
}
