import { nameOf } from '../../display/form';
import { dayAndTime } from '../../display/words';
import type { Desk, Move } from '../desk';
import { factsIn, kindOf } from '../facts';
import { clearTheWay, entriesAfter, entriesAround, movesInTheWay, steeringChanged, timeless } from '../later';
import { partId } from '../ledger/parts';
import { unpinGone } from '../marsh/unpin';
import { isInForce, type Entry } from '../records/schemas';
import { viewOf } from '../rolling';
import type { World } from '../world';
import { definitionOf } from '.';

/** The entries that share its row, and go where it goes. */
const partsOf = (desk: Desk, entry: Entry): Entry[] =>
  entriesAfter(desk.books, entry).filter(({ partOf }) => partOf === entry.id);

function inTheWayOf(desk: Desk, entry: Entry): Entry[] {
  const parts = partsOf(desk, entry);
  const facts = [entry, ...parts].flatMap((own) => own.facts);
  return movesInTheWay(desk.books, entry, steeringChanged(facts, [])).filter(
    (other) => !parts.includes(other),
  );
}

/** The time and the miles stay, and so the later moves stand. */
const dropRow =
  (id: string): Move =>
  (desk) => {
    const entry = desk.entry(id);
    desk.put('entries', {
      ...entry,
      hidden: true,
      holds: [],
      facts: entry.facts.filter(({ is }) => is !== 'met'),
    });
    desk.did(`removing ${nameOf(entry.display)}`);
    desk.tell('The entry is out of the log. Its time and its miles stay.');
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
  desk: Desk,
  entry: Entry,
  how: Entry['deleted'],
  takeBack: boolean,
  retry: Move,
): boolean {
  const instead = entry.hidden ? [] : [{ label: 'Only take it out of the log', move: dropRow(entry.id) }];
  if (!clearTheWay(desk, inTheWayOf(desk, entry), takeBack, retry, ...instead)) return false;
  for (const own of [entry, ...partsOf(desk, entry)]) desk.put('entries', { ...own, deleted: how });
  return true;
}

export const deleteEntry =
  (id: string, takeBack = false): Move =>
  (desk) => {
    const entry = desk.entry(id);
    const stays = definitionOf(entry).outlives?.(entry, viewOf(desk));
    if (stays) {
      desk.put('entries', { ...entry, hidden: true });
      desk.did(`deleting ${nameOf(entry.display)}`);
      return desk.tell(`The entry is out of the log. ${stays}`);
    }
    const timed = [entry, ...partsOf(desk, entry)].find(clockWords) ?? entry;
    const treasure = treasureWords(desk.world, entry);
    if (!remove(desk, entry, 'deleted', takeBack, deleteEntry(id, true))) return;
    unpinGone(desk, entry, []);
    desk.did(`deleting ${nameOf(entry.display)}`);
    desk.tell(`The entry is deleted.${clockWords(timed)}${treasure} Undo brings it back.`);
  };

/** Whether the world is as the entry found it, so that it can move the clock again. */
export const fitsAgain = (desk: Desk, entry: Entry): boolean =>
  inTheWayOf(desk, entry).length === 0 &&
  factsIn(entry, 'clock').every(({ from }) => from === desk.world.time);

/** Once play has gone another way, an entry comes back as a record, and moves nothing. */
export function reinstate(desk: Desk, entry: Entry): boolean {
  const fits = isInForce(entry) || fitsAgain(desk, entry);
  const facts = fits ? entry.facts : entry.facts.filter((fact) => fact.is === 'met' || kindOf(fact).lasts);
  desk.put('entries', { ...entry, facts, deleted: undefined });
  // Its steps went with it, from whichever session. They take their minutes again if the clock has stood still.
  const parts = entriesAround(desk.books, entry).filter(
    ({ partOf, deleted, stamp }) => partOf === entry.id && deleted === 'deleted' && stamp >= entry.stamp,
  );
  const first = parts.find((part) => factsIn(part, 'clock').length > 0);
  const keepsTime = !first || fitsAgain(desk, first);
  for (const part of parts)
    desk.put('entries', { ...(keepsTime ? part : timeless(part)), deleted: undefined });
  const session = desk.get('sessions', entry.session);
  if (session?.deleted && !entry.hidden) desk.put('sessions', { ...session, deleted: undefined });
  return fits && keepsTime;
}
