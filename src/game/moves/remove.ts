import { nameOf } from '../../display/form';
import { dayAndTime } from '../../display/words';
import type { Move, MoveContext } from '../desk';
import { factsIn, kindOf } from '../facts';
import {
  blockingKindsChanged,
  clearTheWay,
  entriesAfter,
  entriesAround,
  movesInTheWay,
  timeless,
} from '../later';
import { partId } from '../ledger/parts';
import { unpinGone } from '../marsh/unpin';
import { isInForce, type Entry } from '../records/schemas';
import { viewOf } from '../rolling';
import type { World } from '../world';
import { definitionOf } from '.';

/** The entries that share its row, and go where it goes. */
const partsOf = (context: MoveContext, entry: Entry): Entry[] =>
  entriesAfter(context.records, entry).filter(({ partOf }) => partOf === entry.id);

function inTheWayOf(context: MoveContext, entry: Entry): Entry[] {
  const parts = partsOf(context, entry);
  const facts = [entry, ...parts].flatMap((own) => own.facts);
  return movesInTheWay(context.records, entry, blockingKindsChanged(facts, [])).filter(
    (other) => !parts.includes(other),
  );
}

/** The time and the miles stay, and so the later moves stand. */
const dropRow =
  (id: string): Move =>
  (context) => {
    const entry = context.entry(id);
    context.put('entries', {
      ...entry,
      hidden: true,
      holds: [],
      facts: entry.facts.filter(({ is }) => is !== 'met'),
    });
    context.did(`removing ${nameOf(entry.display)}`);
    context.tell('The entry is out of the log. Its time and its miles stay.');
  };

/** Says where the clock goes back to, if the entry moved it. */
export function clockWords(entry: Entry): string {
  const [clock] = factsIn(entry, 'clock');
  return clock && clock.from !== clock.time ? ` The clock goes back to ${dayAndTime(clock.from)}.` : '';
}

/** Says what becomes of treasure, if the entry took any. */
function treasureWords({ awarded }: World, entry: Entry): string {
  const piles = factsIn(entry, 'took').map(({ pile }) => pile.id);
  const isCounted = piles.some((pile) => awarded.has(pile) || awarded.has(partId(pile, entry.id)));
  return piles.length > 0
    ? ` Its treasure leaves the ledger${isCounted ? ', though the experience and shares given for it stand' : ''}.`
    : '';
}

/** Deletes an entry unless later moves stand in the way. `retry` is offered if they do. */
export function remove(
  context: MoveContext,
  entry: Entry,
  how: Entry['deleted'],
  takeBack: boolean,
  retry: Move,
): boolean {
  const instead = entry.hidden ? [] : [{ label: 'Only take it out of the log', move: dropRow(entry.id) }];
  if (!clearTheWay(context, inTheWayOf(context, entry), takeBack, retry, ...instead)) return false;
  for (const own of [entry, ...partsOf(context, entry)]) context.put('entries', { ...own, deleted: how });
  return true;
}

export const deleteEntry =
  (id: string, takeBack = false): Move =>
  (context) => {
    const entry = context.entry(id);
    const stays = definitionOf(entry).outlives?.(entry, viewOf(context));
    if (stays) {
      context.put('entries', { ...entry, hidden: true });
      context.did(`deleting ${nameOf(entry.display)}`);
      return context.tell(`The entry is out of the log. ${stays}`);
    }
    const timed = [entry, ...partsOf(context, entry)].find(clockWords) ?? entry;
    const treasure = treasureWords(context.world, entry);
    if (!remove(context, entry, 'deleted', takeBack, deleteEntry(id, true))) return;
    unpinGone(context, entry, []);
    context.did(`deleting ${nameOf(entry.display)}`);
    context.tell(`The entry is deleted.${clockWords(timed)}${treasure} Undo brings it back.`);
  };

/** Whether the world is as the entry found it, so that it can move the clock again. */
export const fitsAgain = (context: MoveContext, entry: Entry): boolean =>
  inTheWayOf(context, entry).length === 0 &&
  factsIn(entry, 'clock').every(({ from }) => from === context.world.time);

/** Once play has gone another way, an entry comes back as a record, and moves nothing. */
export function reinstate(context: MoveContext, entry: Entry): boolean {
  const fits = isInForce(entry) || fitsAgain(context, entry);
  const facts = fits ? entry.facts : entry.facts.filter((fact) => fact.is === 'met' || kindOf(fact).lasts);
  context.put('entries', { ...entry, facts, deleted: undefined });
  // Its steps went with it, from whichever session. They take their minutes again if the clock has stood still.
  const parts = entriesAround(context.records, entry).filter(
    ({ partOf, deleted, stamp }) => partOf === entry.id && deleted === 'deleted' && stamp >= entry.stamp,
  );
  const first = parts.find((part) => factsIn(part, 'clock').length > 0);
  const keepsTime = !first || fitsAgain(context, first);
  for (const part of parts)
    context.put('entries', { ...(keepsTime ? part : timeless(part)), deleted: undefined });
  const session = context.get('sessions', entry.session);
  if (session?.deleted && !entry.hidden) context.put('sessions', { ...session, deleted: undefined });
  return fits && keepsTime;
}
