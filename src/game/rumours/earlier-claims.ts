import { heldIn, type Entry, type World } from '../core';
import type { Claim, Target } from './target';

// An earlier release recorded no claim, so one is worked out from its rumour's pin, its lead and its words.

function targetOf({ playable: { entries } }: World, pin?: string, lead?: string): Target | undefined {
  if (!lead) {
    const lair = entries.get(pin ?? '');
    return lair && { kind: 'lair', id: lair.id, parts: heldIn(lair, 'band').map(({ id }) => id) };
  }
  for (const { id, holds } of entries.values()) {
    const held = holds.find((one) => one.id === lead);
    if (held) return { kind: held.room ? 'room' : 'hoard', id, room: held.room, parts: [lead] };
  }
  return undefined;
}

export function earlierClaim(
  world: World,
  { pin, lead }: { pin?: string; lead?: string },
  { display: { place, lines } }: Entry,
): Claim | undefined {
  const [truth, about] = ['false', 'subject'].map((path) => lines.find((line) => line.path === path)?.text);
  if (!truth) return undefined;
  const isTrue = truth === 'It is true';
  return {
    target: targetOf(world, pin, lead),
    person: (pin ?? lead) ? undefined : about?.split(', ')[0],
    teller: /^Rumour from (.+)/s.exec(place)?.[1],
    isTrue,
    note: isTrue ? undefined : truth.replace(/^It is false\.\s*/, ''),
    basis: {},
  };
}
