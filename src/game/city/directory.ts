import type { Page } from '../binder';
import { entitiesOfKind, joined, type CampaignEntity, type View } from '../core';
import { isResident, pageOfPerson, peopleAt, peopleOf } from '../people';

/** Writes "Ward 2: Dock Ward", or only "Ward 2" if the ward has no other name. */
export const wardTitle = (number: number, name?: string): string =>
  joined([...new Set([`Ward ${number}`, name])], ': ');

export const wardName = ({ library }: View, ward: number): string =>
  wardTitle(ward, library.wards.get(ward)?.ward?.name);

export const buildingsOf = (view: View): readonly CampaignEntity<'building'>[] =>
  entitiesOfKind(view, 'building');

export const signOf = ({ name, sign, what }: CampaignEntity<'building'>): string => name || sign || what;

export interface WardDirectory {
  buildings: CampaignEntity<'building'>[];
  /** Lists those whose pages put them in the ward, and then its rolled people who are not shopkeepers. */
  people: Page[];
}

export const wardDirectory = (view: View, ward: number): WardDirectory => ({
  buildings: buildingsOf(view).filter((building) => building.ward === ward),
  people: [
    ...peopleAt(view, { ward }),
    ...peopleOf(view)
      .filter((person) => person.ward === ward && !person.building)
      .map(pageOfPerson)
      .filter((page) => !isResident(page)),
  ],
});
