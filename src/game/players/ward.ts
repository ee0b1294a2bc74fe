import { wardDirectory, type WardDirectory } from '../city';
import { isKnownToPlayers, type View } from '../core';
import type { Person } from '../people';

/** Returns a ward's buildings that the players have found, and its other people whom they have talked to. */
export function seenWard(view: View, ward: number): WardDirectory {
  const { world } = view;
  const hasMet = ({ id }: Person): boolean =>
    (world.people.meetings.get(id) ?? []).some(({ entry }) => isKnownToPlayers(world, entry));
  const { buildings, people } = wardDirectory(view, ward);
  return {
    buildings: buildings.filter(({ entry = '' }) => isKnownToPlayers(world, entry)),
    people: people.filter(hasMet),
  };
}
