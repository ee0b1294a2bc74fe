import { isKnownToPlayers, type CampaignEntity, type World } from '../core';
import {
  creatureAt,
  creaturesOf,
  currentBand,
  hasCondition,
  isDead,
  isGone,
  type Monster,
} from '../creatures';

// These functions say what has become of a person.

/** A written person has only an id. */
export type Someone = Pick<CampaignEntity<'person'>, 'id' | 'met'>;

/**
 * Returns the creature that a person is: their own if they have appeared in person, or else the one that they were
 * in their latest fight. `full` serves if nothing has settled their hit points.
 */
export function bodyOf(world: World, { id, met }: Someone, full = Infinity): Monster {
  const names = { one: '', many: '' };
  const [body, own] = [world.people.bodies.get(id), world.creatures.named.get(id)];
  if (body && !own) {
    const { hitPoints } = currentBand(world, { id: body.band, hitPoints: [] as number[] });
    return creatureAt(world, { id: body.band, ...names }, body.index, hitPoints[body.index] ?? body.full);
  }
  // One who was never picked out in a fight is slain if the whole group that they first spoke for is.
  const company = (!own && met?.company?.flatMap((band) => creaturesOf(world, { ...band, ...names }))) || [];
  const [first] = company.every(isDead) ? company : [];
  const self = creatureAt(world, { id, ...names }, 0, own?.full ?? full);
  // One who had died or left by then was not with them.
  return first && !isGone(self) ? first : self;
}

/** A person may die or leave with no fight, by the referee's word or by a faction's doing. */
export const ABSENCES = ['dead', 'gone'] as const;
export type Absence = (typeof ABSENCES)[number];

/** Says what has befallen a person, such as "slain", "fled", "captured" or "gone". */
export const fateOf = (world: World, person: Someone): string | undefined => bodyOf(world, person).condition;

export const absenceOf = (world: World, person: Someone): Absence | undefined =>
  ABSENCES.find((absence) => hasCondition(bodyOf(world, person), absence));

/** Says whether a person is dead or gone, going only by the changes that the players were shown. */
export const seenAbsenceOf = (world: World, id: string): string | undefined =>
  world.people.absences.get(id)?.findLast(({ entry }) => isKnownToPlayers(world, entry))?.absence;

/** Tests whether a person can be talked to, as even a prisoner can. */
export const canSpeak = (world: World, person: Someone): boolean =>
  !['slain', 'petrified', ...ABSENCES].includes(fateOf(world, person) ?? '');

/** Tests whether a person can turn up again, which the dead, the gone and the party's prisoners cannot. */
export const isAtLarge = (world: World, person: Someone): boolean =>
  !['slain', 'petrified', 'captured', ...ABSENCES].includes(fateOf(world, person) ?? '');

/** Tests whether the players have learnt a person's name, by talking to them no later than `created`. */
export const isNameKnown = (world: World, id: string, created = Infinity): boolean =>
  (world.people.meetings.get(id) ?? []).some(
    (meeting) => meeting.isTalk && meeting.created <= created && isKnownToPlayers(world, meeting.entry),
  );
