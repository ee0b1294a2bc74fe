import { heldIn, type Entry, type Fact, type MoveContext } from '../core';
import { creaturesOf } from '../creatures';
import { idOf, KEEPER, personIn } from '../people';
import type { Side } from './state';

/** Returns the person who speaks in an entry. A shopkeeper found in the same hour does not speak for a group. */
function speakerIn(
  context: MoveContext,
  entry: Entry,
): Omit<NonNullable<Side['speaker']>, 'index'> | undefined {
  const [speaking] = [
    ...heldIn(entry, 'person').filter(({ what }) => what !== KEEPER),
    ...heldIn(entry, 'acquaintance'),
  ];
  if (!speaking) return undefined;
  const person = idOf(speaking);
  const words = personIn(context, person) ?? (speaking.is === 'person' ? speaking : undefined);
  return words && { person, name: words.name, face: words.face };
}

/**
 * Picks out the creature that is the speaker of the `meeting`. It is the same one as in any earlier fight, or else
 * the leader, or else the first that is left.
 */
export function withSpeaker(
  context: MoveContext,
  meeting: Entry,
  sides: Side[],
): { sides: Side[]; facts: Fact[] } {
  const speaker = speakerIn(context, meeting);
  if (!speaker) return { sides, facts: [] };
  const known = context.world.people.bodies.get(speaker.person);
  // Someone who is met again in a new encounter has a new band.
  const body = known && known.created > meeting.created ? known : undefined;
  const side = body
    ? sides.find(({ band }) => band.id === body.band)
    : (sides.find(({ band }) => band.isLeader) ?? sides[0]);
  if (!side) return { sides, facts: [] };
  const index =
    body?.index ?? creaturesOf(context.world, side.band).findIndex((_, at) => !side.dead.includes(at));
  const full = side.band.hitPoints[index] ?? 1;
  return {
    sides: sides.map((other) => (other === side ? { ...side, speaker: { ...speaker, index } } : other)),
    facts: side.dead.includes(index)
      ? []
      : [{ is: 'fought', person: speaker.person, band: side.band.id, index, full }],
  };
}
