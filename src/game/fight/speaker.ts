import { heldIn, type Entry, type Fact, type MoveContext } from '../core';
import { creatureKey, creaturesOf, isGone, type Band } from '../creatures';
import {
  absenceOf,
  arrivalFacts,
  asOnPage,
  hasOwnFigures,
  idOf,
  KEEPER,
  personIn,
  personPage,
} from '../people';
import { speakerBandId } from './bands';
import type { Side } from './state';

type Speaker = Omit<NonNullable<Side['speaker']>, 'index'>;

interface Mustered {
  sides: Side[];
  facts: Fact[];
}

/** Returns the person who speaks in an entry. A shopkeeper found in the same hour does not speak for a group. */
function speakerIn(context: MoveContext, entry: Entry): Speaker | undefined {
  const [speaking] = [
    ...heldIn(entry, 'person').filter(({ what }) => what !== KEEPER),
    ...heldIn(entry, 'acquaintance'),
  ];
  if (!speaking || (speaking.is === 'acquaintance' && speaking.isInPerson)) return undefined;
  const person = idOf(speaking);
  // One who has died or left since the meeting leaves the group to fight without them.
  if (absenceOf(context.world, { id: person })) return undefined;
  const rolled = personIn(context, person) ?? (speaking.is === 'person' ? speaking : undefined);
  const name = personPage(context, person)?.name ?? rolled?.name;
  return name ? { person, name, face: rolled?.face } : undefined;
}

/** Makes a named person's side speak with their name. `replaced` is the creature of a rolled group that they are. */
function inPerson(context: MoveContext, side: Side, replaced?: { band: Band; index: number }): Mustered {
  const { id, page = '', one: name, hitPoints } = side.band;
  const [full = 1] = hitPoints;
  const appearing = replaced
    ? { bands: [id, replaced.band.id], creature: creatureKey(replaced.band, replaced.index) }
    : { bands: [id] };
  return {
    sides: [{ ...side, speaker: { person: page, name, face: personIn(context, page)?.face, index: 0 } }],
    facts: [
      ...arrivalFacts(context, { page, full, ...appearing }),
      { is: 'fought', person: page, band: page, index: 0, full },
    ],
  };
}

/** Returns a band for the one creature of a rolled group who is a person with their own figures or wounds. */
function ownBand(context: MoveContext, band: Band, index: number, person: string): Band | undefined {
  const [page, known] = [personPage(context, person), context.world.creatures.named.get(person)];
  if (!page || !(known ?? hasOwnFigures(page))) return undefined;
  const hitPoints = [known?.full ?? band.hitPoints[index] ?? 1];
  const seeming = band.seeming ?? { one: band.one, many: band.many };
  return asOnPage(context, {
    ...band,
    creature: undefined,
    id: speakerBandId(band),
    page: person,
    isNamed: true,
    hitPoints,
    seeming,
  });
}

/**
 * Picks out the creature of a rolled group that is the speaker of the `meeting`. It is the same one as in any earlier
 * fight, or else the leader, or else the first that is left. One with their own figures gets a side of their own.
 */
function withRolledSpeaker(
  context: MoveContext,
  meeting: Entry,
  sides: Side[],
  sideFor: (band: Band) => Side,
): Mustered {
  const { world } = context;
  // A level's named one has a name even if the fight begins with no meeting rolled.
  const { id, named } = sides[0]?.band ?? {};
  const speaker = speakerIn(context, meeting) ?? (named ? { person: `${id} named`, name: named } : undefined);
  if (!speaker) return { sides, facts: [] };
  const known = world.people.bodies.get(speaker.person);
  // Someone who is met again in a new encounter has a new band.
  const body = known && known.created > meeting.created && known.band !== speaker.person ? known : undefined;
  const side = body
    ? sides.find(({ band }) => band.id === body.band)
    : (sides.find(({ band }) => band.isLeader) ?? sides[0]);
  if (!side) return { sides, facts: [] };
  const creatures = creaturesOf(world, side.band);
  const same = creatures.findIndex(({ key }) => key === creatureKey({ id: speaker.person }, 0));
  const index = body?.index ?? (same >= 0 ? same : creatures.findIndex((_, at) => !side.dead.includes(at)));
  const band = side.dead.includes(index) ? undefined : ownBand(context, side.band, index, speaker.person);
  if (band) {
    // One who has died or been taken since the meeting leaves the group to fight without them.
    if (creaturesOf(world, band).some(isGone)) return { sides, facts: [] };
    const own = inPerson(context, sideFor(band), { band: side.band, index });
    const rest = side.dead.length + 1 < creatures.length ? [{ ...side, dead: [...side.dead, index] }] : [];
    return { ...own, sides: sides.flatMap((other) => (other === side ? [...own.sides, ...rest] : other)) };
  }
  const full = side.band.hitPoints[index] ?? 1;
  return {
    sides: sides.map((other) => (other === side ? { ...side, speaker: { ...speaker, index } } : other)),
    facts: side.dead.includes(index)
      ? []
      : [{ is: 'fought', person: speaker.person, band: side.band.id, index, full }],
  };
}

/** Marks who is who among a fight's sides: each named person, and whoever spoke for a rolled group. */
export function withSpeakers(
  context: MoveContext,
  meeting: Entry,
  sides: Side[],
  sideFor: (band: Band) => Side,
): Mustered {
  const groups = sides.filter(({ band }) => !band.isNamed);
  const all = [
    ...sides.filter(({ band }) => band.isNamed).map((side) => inPerson(context, side)),
    withRolledSpeaker(context, meeting, groups, sideFor),
  ];
  return { sides: all.flatMap((one) => one.sides), facts: all.flatMap((one) => one.facts) };
}
