import { isSameHex } from '../../engine/region';
import { rerun } from '../../engine/revise';
import {
  counted,
  diceSource,
  entriesAfter,
  factsIn,
  isInForce,
  listed,
  reviseEntry,
  type Entry,
  type EntryId,
  type Move,
  type MoveContext,
  type View,
} from '../core';
import { lastJourney } from '../party';
import { arrive, type Offer } from './arriving';
import type { Passed } from './passing';

// Travel never pauses to ask. Instead, a march that has passed a place can be cut short there afterwards.

const journeyOf = (entry: Entry): string | undefined => factsIn(entry, 'journey')[0]?.journey?.id;

/** Lists the places at which a march could still be cut short, one for each hex. */
export function haltsOf({ world, campaign }: View, entry: Entry): Passed[] {
  if (entry.session !== campaign.session || journeyOf(entry) !== lastJourney(world)?.id) return [];
  const places = factsIn(entry, 'passed').flatMap((fact) => fact.places.filter(({ isAside }) => !isAside));
  return places.filter((place) => places.find(({ hex }) => isSameHex(hex, place.hex)) === place);
}

/** Lists the rows since a march, apart from the later days of its journey and what those brought about. */
const playedSince = (context: MoveContext, march: Entry): Entry[] =>
  entriesAfter(context.records, march).filter(
    (entry) =>
      !entry.hidden &&
      !entry.broughtBy &&
      journeyOf(entry) !== journeyOf(march) &&
      factsIn(entry, 'reached').length === 0,
  );

/**
 * Ends a march at a place that it passed, with the same dice, and takes back the travel after that. The rest of
 * the journey waits. If anything else has been played since, the referee is asked first.
 */
export const haltAt =
  (id: EntryId, place: Passed, isAgreed = false): Move =>
  (context) => {
    const { hex, name } = place;
    const march = context.entry(id);
    if (!haltsOf(context, march).some((halt) => isSameHex(halt.hex, hex)))
      return context.tell(`It is too late to stop at ${name}. Choose its hex, and travel there.`);
    const played = playedSince(context, march).length;
    if (played > 0 && !isAgreed)
      return context.tell(
        `The log has ${counted(played, 'entry', 'entries')} besides travel since the party passed ${name}. Stopping there takes back the travel, and whatever else has moved the clock. The rest, such as a purchase, stays.`,
        { label: `Stop at ${name} all the same`, move: haltAt(id, place, true) },
      );
    context.setUndoLabel(`stopping at ${name}`);
    const cutShort: Parameters<typeof reviseEntry>[1] = (roll) =>
      rerun(context.library, roll, { ...roll.inputs, haltIn: hex }, diceSource(context));
    const brought = entriesAfter(context.records, march).filter(
      ({ broughtBy, hidden }) => broughtBy && !hidden,
    );
    reviseEntry(id, cutShort, [], true)(context);
    const halted = context.entry(id);
    if (halted === march) return;
    context.applyAllEntries();
    context.applyEntities();
    context.show(id);
    context.outcome.stage = 'marsh';

    const undone = brought.filter((entry) => !isInForce(context.get('entries', entry.id) ?? entry));
    if (undone.length > 0)
      context.tellSideEffect(
        `Stopping takes back ${counted(undone.length, 'entry', 'entries')} that time had brought since. ${undone.length === 1 ? 'It is' : 'They are'} due again.`,
      );
    arrive(context, halted);
  };

/** A notice has room for this many places. The rows of the log offer the rest. */
const MOST_OFFERED = 3;

/** Offers to stop at the places that some marches have just passed, after anything else that the move has said. */
export function offerHalts(context: MoveContext, marches: Entry[]): void {
  const halts = marches.flatMap((entry) => haltsOf(context, entry).map((place) => ({ entry, place })));
  if (halts.length === 0) return;

  const stops = halts
    .slice(0, MOST_OFFERED)
    .map(({ entry, place }): Offer => ({ label: `Stop at ${place.name}`, move: haltAt(entry.id, place) }));
  context.alsoTell(`The party passed ${listed(halts.map(({ place }) => place.name))} on the way.`, ...stops);
}
