import type { Page } from '../binder';
import { dateOf, joined, listed, type View } from '../core';
import { isAtLarge } from '../people';
import type { Hearing } from './hearings';
import { truthWords } from './rumour';
import { describe, isLost } from './subjects';

// These functions say whether a rumour that the party heard still holds.

/** Lists the grounds of a rolled rumour that are no longer as they were. */
function changedGrounds(view: View, { target, what, basis }: Hearing): string[] {
  const now = target && describe(view, target);
  // A person or a place is the same one under another name.
  const isSame = !what || what === now?.what || target?.kind === 'person' || target?.kind === 'place';
  if (!now || !isSame) return ['what'];
  return Object.keys(basis).filter((name) => (now.details[name] ?? null) !== basis[name]);
}

/** Tells the referee whether a rumour is true, and what to do about it. */
export function verdictOf(view: View, hearing: Hearing): string {
  const { isTrue, note, pages } = hearing;
  const was = `It was ${isTrue ? 'true' : 'false'} when it was told`;
  if (pages) {
    const isChanged = ({ id, kind, record }: Page): boolean =>
      kind === 'person' ? !isAtLarge(view.world, record) : kind === 'place' && isLost(view, id);
    const names = listed(pages.filter(isChanged).map(({ name }) => name));
    return isTrue && names ? `You wrote it as true, but see what has become of ${names}` : truthWords(isTrue);
  }
  const changed = changedGrounds(view, hearing);
  if (changed.length === 0) return truthWords(isTrue, note);
  return changed.every((name) => name === 'rolled')
    ? joined([`${was}, but check it against what you have written since`, note], '. ')
    : `${was}, but what it points at has changed or gone since`;
}

/** Says what the party heard, from whom and when, and whether it is true. It is for the referee alone. */
export function hearingWords(view: View, hearing: Hearing): string {
  const { teller, time, text } = hearing;
  const heard = joined(['Heard', teller && `from ${teller}`, `on ${dateOf(view, time)}`], ' ');
  return `${heard}: “${text}” ${verdictOf(view, hearing).replace(/\.?$/, '.')}`;
}
