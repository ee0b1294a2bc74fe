import { nameOf } from '../display/form';
import { counted } from '../display/words';
import type { Books } from './books';
import type { Desk, Move, Notice } from './desk';
import { kindOf, type Fact } from './facts';
import { canonical } from './ids';
import { byAge, isInForce, type Entry } from './records/schemas';

// A move that started from the clock or the mile that an entry left stands in the way of changing them.

/** The kinds of fact that steer later moves, and differ between two versions. */
export function steeringChanged(before: Fact[], after: Fact[]): Fact['is'][] {
  const kinds = new Set([...before, ...after].filter((fact) => kindOf(fact).steers).map(({ is }) => is));
  const of = (facts: Fact[], kind: string): string => canonical(facts.filter(({ is }) => is === kind));
  return [...kinds].filter((kind) => of(before, kind) !== of(after, kind));
}

/** The recent entries if it is among them, and only otherwise the whole history. */
export function entriesAround(books: Books, { campaign, created }: Entry): readonly Entry[] {
  const { horizon, recent } = books.chronicle(campaign);
  return created >= horizon ? recent : books.history(campaign);
}

export const entriesAfter = (books: Books, entry: Entry): Entry[] =>
  entriesAround(books, entry).filter((other) => isInForce(other) && byAge(entry, other) < 0);

export const movesInTheWay = (books: Books, entry: Entry, kinds: Fact['is'][]): Entry[] =>
  kinds.length === 0
    ? []
    : entriesAfter(books, entry).filter(({ facts }) => facts.some(({ is }) => kinds.includes(is)));

/** A step of a fight that stands, less the minute that it took. */
export const timeless = (step: Entry): Entry => ({
  ...step,
  facts: step.facts.filter((fact) => !kindOf(fact).steers && fact.is !== 'weather'),
});

/**
 * Whether the way is clear. With `takeBack` it is cleared. Without, the referee is told what stands in it
 * and is offered `retry`, which must come here again with `takeBack`.
 */
export function clearTheWay(
  desk: Desk,
  later: Entry[],
  takeBack: boolean,
  retry: Move,
  ...others: NonNullable<Notice['offers']>
): boolean {
  const [first] = later;
  if (takeBack)
    for (const entry of later)
      desk.put('entries', entry.partOf ? timeless(entry) : { ...entry, deleted: 'deleted' });
  if (takeBack || !first) return true;
  const isOne = later.length === 1;
  desk.tell(
    `That would move the clock or the party, and ${counted(later.length, 'later move stands', 'later moves stand')} in the way${isOne ? '' : ', starting with'} “${nameOf(first.display)}”. Nothing has changed.`,
    { label: `Take ${isOne ? 'it' : 'them'} back and go on`, move: retry },
    ...others,
  );
  return false;
}
