import { hexName } from '../../display/trek';
import { capital } from '../../display/words';
import { labelOf } from '../../engine/region';
import { factsIn } from '../../game/facts';
import { heldIn } from '../../game/holdings';
import { rolledPin } from '../../game/marsh/pins';
import { buildingIn } from '../../game/people/building';
import { personIn } from '../../game/people/known';
import type { Entry } from '../../game/records/schemas';
import type { View } from '../../game/rolling';
import type { Named } from './subject-link';

export type Name = Named & { name: string };

/** The known people and places that an entry is about, the most particular first. */
export function namesIn(view: View, entry: Entry): Name[] {
  const building = buildingIn(view, entry);
  const people = [
    ...heldIn(entry, 'person').map(({ id }) => id),
    ...factsIn(entry, 'spoke').map(({ person }) => person),
  ];
  const pins = [entry.id, ...factsIn(entry, 'heard').flatMap(({ pin }) => pin ?? [])].flatMap(
    (key) => rolledPin(view, key) ?? [],
  );
  const hexes = pins.length > 0 ? pins : factsIn(entry, 'here');
  return [
    ...(building
      ? [
          {
            kind: 'building' as const,
            id: building.id,
            name: building.name || building.sign || building.what,
          },
        ]
      : []),
    ...people
      .flatMap((id) => personIn(view, id) ?? [])
      .map(({ id, name }): Name => ({ kind: 'person', id, name })),
    ...hexes.map(({ hex }): Name => ({ kind: 'hex', id: labelOf(hex), name: capital(hexName(hex)) })),
  ];
}
