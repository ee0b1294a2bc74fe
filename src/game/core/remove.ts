import {
  blockingKindsChanged,
  entriesAfter,
  entriesAround,
  movesInTheWay,
  resolveBlockingMoves,
  withoutClockFacts,
} from './blocking-moves';
import { entriesBrought, putWithBrought, wouldMissAStop } from './brought';
import { nameOf } from './display';
import { withDates } from './dates';
import { factsIn, type Fact } from './facts';
import type { Move, MoveContext } from './move-context';
import { isInForce, type Entry } from './schemas';
import { counted, dayAndTime, joined } from './words';

/** Returns the entries that share this entry's row, and so are deleted with it. */
const partsOf = (context: MoveContext, entry: Entry): Entry[] =>
  entriesAfter(context.records, entry).filter(({ partOf }) => partOf === entry.id);

function movesBlockingRemoval(context: MoveContext, entry: Entry): Entry[] {
  const parts = partsOf(context, entry);
  const facts = [entry, ...parts].flatMap((own) => own.facts);
  return movesInTheWay(context, entry, blockingKindsChanged(context.game, facts, [])).filter(
    (other) => !parts.includes(other),
  );
}

/** Hides an entry from the log but keeps its time and miles, so that later moves stay valid. */
const removeRowOnly =
  (id: string): Move =>
  (context) => {
    const entry = context.entry(id);
    context.put('entries', {
      ...entry,
      hidden: true,
      holds: [],
      facts: entry.facts.filter((fact) => !context.game.factKindOf(fact).describesRow),
      asLogged: undefined,
    });
    context.setUndoLabel(`removing ${nameOf(entry.display)}`);
    context.tell(`The entry is out of the log. ${whatStays(entry)}`);
  };

function whatStays(entry: Entry): string {
  if (entry.broughtBy) return 'It has still happened, and comes again only if its time is taken back.';
  if (!clockWords(entry)) return 'What it changed stays as it is.';
  return `Its time and its miles stay${entry.brought ? ', and so does what that time brought' : ''}.`;
}

/** Says how many rows of the log are removed with these entries, because they were brought by them. */
export function broughtWords(context: MoveContext, ...causes: Entry[]): string {
  const rows = causes.flatMap((cause) => entriesBrought(context, cause)).filter(({ hidden }) => !hidden);
  if (rows.length === 0) return '';
  return ` The ${rows.length === 1 ? 'entry' : counted(rows.length, 'entry', 'entries')} that its time brought went with it.`;
}

/** Says where the clock goes back to, if the entry moved it. */
export function clockWords(entry: Entry): string {
  const [clock] = factsIn(entry, 'clock');
  return clock && clock.from !== clock.time ? ` The clock goes back to ${dayAndTime(clock.from)}.` : '';
}

/** Deletes an entry unless later moves stand in the way. `retry` is offered if they do. */
export function remove(
  context: MoveContext,
  entry: Entry,
  how: Entry['deleted'],
  takeBack: boolean,
  retry: Move,
): boolean {
  const instead = entry.hidden
    ? []
    : [{ label: 'Only take it out of the log', move: removeRowOnly(entry.id) }];
  if (!resolveBlockingMoves(context, movesBlockingRemoval(context, entry), takeBack, retry, ...instead))
    return false;
  for (const own of [entry, ...partsOf(context, entry)]) putWithBrought(context, { ...own, deleted: how });
  return true;
}

export const deleteEntry =
  (id: string, takeBack = false): Move =>
  (context) => {
    const entry = context.entry(id);
    const stays = context.game.definitionOf(entry).reasonToKeep?.(entry, context);
    if (stays) {
      context.put('entries', { ...entry, hidden: true });
      context.setUndoLabel(`deleting ${nameOf(entry.display)}`);
      return context.tell(`The entry is out of the log. ${stays}`);
    }
    // A brought entry, such as an event, must stay in force, or the event would be lost or would fire again.
    if (entry.broughtBy) return removeRowOnly(id)(context);
    const brought = broughtWords(context, entry, ...partsOf(context, entry));
    const timed = [entry, ...partsOf(context, entry)].find(clockWords) ?? entry;
    const { features } = context.game;
    const consequences = features.map(({ deletionWords }) => deletionWords?.(context.world, entry));
    if (!remove(context, entry, 'deleted', takeBack, deleteEntry(id, true))) return;
    for (const { afterChange } of features) afterChange?.(context, entry, undefined);
    context.setUndoLabel(`deleting ${nameOf(entry.display)}`);
    context.tell(
      joined(
        [
          `The entry is deleted.${withDates(context, clockWords(timed))}${brought}`,
          ...consequences,
          'Undo brings it back.',
        ],
        ' ',
      ),
    );
  };

/** Tests whether no later move conflicts with a deleted entry, so that it can move the clock again. */
const fitsAgain = (context: MoveContext, entry: Entry): boolean =>
  movesBlockingRemoval(context, entry).length === 0 &&
  factsIn(entry, 'clock').every(({ from }) => from === context.world.clock.time) &&
  !wouldMissAStop(context, entry);

/**
 * Restores a deleted entry, and returns whether it was restored in full. If play has moved on, its row
 * returns but it moves neither the clock nor the party.
 */
function reinstate(context: MoveContext, entry: Entry): boolean {
  const fits = isInForce(entry) || fitsAgain(context, entry);
  const isKept = (fact: Fact): boolean => {
    const { describesRow, outlivesEntry } = context.game.factKindOf(fact);
    return fits || describesRow === true || outlivesEntry === true;
  };
  const facts = entry.facts.filter(isKept);
  if (!isInForce(entry)) context.prepareForTime({ ...entry, facts });
  putWithBrought(context, { ...entry, facts, deleted: undefined });
  // Restore the steps deleted with it, in any session. They keep their time if the clock has not moved.
  const parts = entriesAround(context.records, entry).filter(
    ({ partOf, deleted, stamp }) => partOf === entry.id && deleted === 'deleted' && stamp >= entry.stamp,
  );
  const first = parts.find((part) => factsIn(part, 'clock').length > 0);
  const keepsTime = !first || fitsAgain(context, first);
  for (const part of parts)
    putWithBrought(context, {
      ...(keepsTime ? part : withoutClockFacts(context.game, part)),
      deleted: undefined,
    });
  const session = context.get('sessions', entry.session);
  if (session?.deleted && !entry.hidden) context.put('sessions', { ...session, deleted: undefined });
  return fits && keepsTime;
}

export const bringBack =
  (id: string): Move =>
  (context) => {
    const entry = context.get('entries', id);
    if (!entry?.deleted) return;
    if (entry.broughtBy && !isInForce(entry)) return bringBack(entry.broughtBy)(context);

    if (!reinstate(context, entry))
      context.tell('It is back in the log. Play has gone on since, so it moves no clock.');
    const { syncRecords, afterReturn } = context.game.definitionOf(entry);
    if (entry.deleted === 'undone') syncRecords?.(context, entry, undefined);
    afterReturn?.(context, entry);
    context.setUndoLabel(`bringing back ${nameOf(entry.display)}`);
    if (!entry.hidden) context.show(id);
  };
