import { isSameHex } from '../../engine/region';
import {
  entriesAfter,
  factsIn,
  heldIn,
  isInForce,
  liveEntity,
  type Entry,
  type Fact,
  type MoveContext,
} from '../core';
import { asSecret } from '../encounter';
import { personIn } from '../people';
import { pinId } from '../region';
import { VILLAGE } from './rolling';
import { peopleMetIn } from './surroundings';

// A village depends on the march that reached it, and on any encounter that found it. Either may be changed later.

function hasReached(context: MoveContext, { march: id, hex }: Fact<'reached'>): boolean {
  const march = context.get('entries', id);
  if (!march || !isInForce(march)) return false;
  return isSameHex(factsIn(march, 'at')[0]?.hex, hex) && !factsIn(march, 'journey')[0]?.journey?.miles;
}

/** Tests whether a row that came after this entry is still in the log, such as a purchase or a talk. */
const hasPlayAfter = (context: MoveContext, entry: Entry): boolean =>
  entriesAfter(context.records, entry).some((later) => {
    const now = context.get('entries', later.id) ?? later;
    return isInForce(now) && !now.hidden && !now.broughtBy && factsIn(now, 'reached').length === 0;
  });

/** Tests whether the referee has written on any of a village's buildings or people, or has named a building. */
const isWrittenOn = (context: MoveContext, { holds }: Entry): boolean =>
  holds.some(({ id }) => {
    const building = liveEntity(context, 'building', id);
    return building?.name || (building ?? personIn(context, id))?.note;
  });

const isInUse = (context: MoveContext, entry: Entry): boolean =>
  entry.move === VILLAGE.name && (hasPlayAfter(context, entry) || isWrittenOn(context, entry));

function takeBack(context: MoveContext, entry: Entry): void {
  context.put('entries', { ...entry, deleted: 'undone' });
  if (entry.move === VILLAGE.name) VILLAGE.syncRecords?.(context, undefined, entry);
}

/** Tests whether an encounter, as it now stands, has found a village of this people. */
function hasFound(context: MoveContext, id: string, people: string): boolean {
  const entry = context.get('entries', id);
  if (!entry || !isInForce(entry)) return false;
  return factsIn(entry, 'pinned').some(({ pin }) => pin.kind === 'village') && peopleMetIn(entry) === people;
}

/**
 * Takes back the villages that the party no longer reaches or finds, now that the entry `before` has changed. One
 * that is no longer reached but is in use is kept, as a secret.
 */
export function takeBackVillages(context: MoveContext, before: Entry): void {
  const isTravel = before.facts.some(({ is }) => is === 'at' || is === 'pinned');
  if (!isTravel || context.world.villages.entries.size === 0) return;
  const later = entriesAfter(context.records, before);
  for (const { id } of later) {
    const entry = context.get('entries', id);
    if (!entry || !isInForce(entry)) continue;
    const [[village], [reached]] = [heldIn(entry, 'village'), factsIn(entry, 'reached')];
    const finder = village && [before, ...later].find((one) => pinId(one.id) === village.pin);
    if (finder && !hasFound(context, finder.id, village.people)) takeBack(context, entry);
    else if (!reached || hasReached(context, reached)) continue;
    else if (!isInUse(context, entry)) takeBack(context, entry);
    else
      context.put('entries', {
        ...entry,
        display: asSecret(entry.display),
        facts: entry.facts.filter((fact) => fact !== reached),
      });
  }
}
