import type { Page } from '../binder';
import { wardDirectory, type WardDirectory } from '../city';
import { isKnownToPlayers, type CampaignEntity, type View } from '../core';
import { isNameKnown, isResident, personIn, type Person } from '../people';
import { villageDirectory, type VillagePin } from '../villages';

/** Returns a ward's buildings that the players have found, and its other people whom they have talked to. */
export function seenWard(view: View, ward: number): WardDirectory {
  const { world } = view;
  // Where a page puts someone is secret until the party has talked to them there.
  const hasMet = (page: Page): boolean =>
    (world.people.meetings.get(page.id) ?? []).some(
      (meeting) => isKnownToPlayers(world, meeting.entry) && (!isResident(page) || meeting.ward === ward),
    );
  const { buildings, people } = wardDirectory(view, ward);
  const found = buildings.filter(({ entry = '' }) => isKnownToPlayers(world, entry));
  // A keeper who has been replaced in secret is still listed with their building.
  const keepers = new Set(found.map((building) => seenKeeper(view, building)?.id));
  return {
    buildings: found,
    people: people.filter((page) => hasMet(page) && (isResident(page) || !keepers.has(page.id))),
  };
}

/** Returns the latest keeper of a building whom the players know of. They may have yet to learn of a newer one. */
export function seenKeeper(view: View, building: CampaignEntity<'building'>): Person | undefined {
  const { world } = view;
  // One who replaced another was rolled in secret. Deleting that entry lifts its secrecy, but tells the players nothing.
  const wasShown = ({ met, replaces }: Person): boolean => {
    const entry = met?.entry ?? '';
    return replaces ? world.marks.seen.get(entry) === true : isKnownToPlayers(world, entry);
  };

  const isKnown = (person: Person): boolean => wasShown(person) || isNameKnown(world, person.id);

  let keeper = personIn(view, building.keeper ?? '');
  while (keeper && !isKnown(keeper)) keeper = personIn(view, keeper.replaces ?? '');
  return keeper;
}

/** Returns the same for a village. That a page puts someone there stays secret. */
export function seenVillage(view: View, pin: VillagePin): WardDirectory {
  const { world } = view;
  const { buildings, people } = villageDirectory(view, pin);
  return {
    buildings: buildings.filter(({ entry = '' }) => isKnownToPlayers(world, entry)),
    people: people.filter(
      (page) =>
        !isResident(page) &&
        world.people.meetings.get(page.id)?.some(({ entry }) => isKnownToPlayers(world, entry)),
    ),
  };
}
