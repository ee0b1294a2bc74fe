import { putWithBrought } from './brought';
import { nameOf } from './display';
import type { Fact } from './facts';
import type { Game } from './game';
import { canonical } from './ids';
import type { Move, MoveContext, Notice } from './move-context';
import type { RecordReader } from './record-reader';
import { byAge, isInForce, type Entry } from './schemas';
import { counted } from './words';

// Later moves start from the clock, the weather and the party's place as earlier moves left them. An entry
// that set one of these therefore cannot be rerolled or deleted until those later moves are taken back.

/** Returns the kinds of fact that block revision and that differ between two versions of an entry. */
export function blockingKindsChanged(game: Game, before: Fact[], after: Fact[]): Fact['is'][] {
  const kinds = new Set(
    [...before, ...after].filter((fact) => game.factKindOf(fact).blocksRevision).map(({ is }) => is),
  );
  const of = (facts: Fact[], kind: string): string => canonical(facts.filter(({ is }) => is === kind));
  return [...kinds].filter((kind) => of(before, kind) !== of(after, kind));
}

/** Returns the recent entries if this entry is among them, and reads the whole history only if it is not. */
export function entriesAround(records: RecordReader, { campaign, created }: Entry): readonly Entry[] {
  const { horizon, recent } = records.projection(campaign);
  return created >= horizon ? recent : records.history(campaign);
}

export const entriesAfter = (records: RecordReader, entry: Entry): Entry[] =>
  entriesAround(records, entry).filter((other) => isInForce(other) && byAge(entry, other) < 0);

/**
 * Returns the later moves that would be wrong if this entry's facts of these kinds changed. A move counts if
 * it has a fact of such a kind, or if it depends on another move that counts.
 */
export function movesInTheWay({ game, records }: MoveContext, entry: Entry, kinds: Fact['is'][]): Entry[] {
  if (kinds.length === 0) return [];
  const changed = new Set(kinds);
  return entriesAfter(records, entry).filter(({ facts, hidden, broughtBy }) => {
    // An entry such as a dated event is removed with the entry that passed its time, so only that one counts.
    if (broughtBy) return false;

    if (hidden && facts.some((fact) => game.factKindOf(fact).isSetByHand?.(fact))) return false;
    for (const fact of facts) if (game.factKindOf(fact).startsAfresh?.(fact)) changed.delete(fact.is);
    const isInTheWay = facts.some(({ is }) => changed.has(is));
    if (isInTheWay) for (const fact of facts) if (game.factKindOf(fact).blocksRevision) changed.add(fact.is);
    return isInTheWay;
  });
}

/** Returns a fight's step without its clock facts, so that it keeps its outcome but takes no game time. */
export const withoutClockFacts = (game: Game, step: Entry): Entry => ({
  ...step,
  facts: step.facts.filter((fact) => !game.factKindOf(fact).followsClock),
});

/**
 * Returns whether a change can go ahead despite the `later` entries that block it. With `takeBack`, they are
 * deleted, except that a fight's steps only lose their time. Without it, the referee is told what blocks the
 * change and is offered `retry`, which must call this again with `takeBack`.
 */
export function resolveBlockingMoves(
  context: MoveContext,
  later: Entry[],
  takeBack: boolean,
  retry: Move,
  ...others: NonNullable<Notice['offers']>
): boolean {
  const [first] = later;
  if (takeBack)
    for (const entry of later)
      putWithBrought(
        context,
        entry.partOf ? withoutClockFacts(context.game, entry) : { ...entry, deleted: 'deleted' },
      );
  if (takeBack || !first) return true;
  const isOne = later.length === 1;
  context.tell(
    `That would change the clock, the weather or where the party is, and ${counted(later.length, 'later move stands', 'later moves stand')} in the way${isOne ? '' : ', starting with'} “${nameOf(first.display)}”. Nothing has changed.`,
    { label: `Take ${isOne ? 'it' : 'them'} back and go on`, move: retry },
    ...others,
  );
  return false;
}
