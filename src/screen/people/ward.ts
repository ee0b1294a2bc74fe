import { joined } from '../../display/words';
import { entitiesOfKind } from '../../game/campaign';
import type { Person } from '../../game/people/known';
import { notables } from '../../game/people/remember';
import type { CampaignEntity } from '../../game/records/schemas';
import type { State } from '../../store/state';

type Where = Pick<State, 'records' | 'library' | 'campaign'>;

export const wardName = ({ library }: Pick<State, 'library'>, ward: number): string =>
  joined([`Ward ${ward}`, library.wards.get(ward)?.ward?.name], ': ');

/** Those who are remembered, after those whom the wards' headings name. */
export function peopleOf({ records, library, campaign }: Where): Person[] {
  const kept = entitiesOfKind(records.list('things'), campaign.id, 'person');
  const ids = new Set(kept.map(({ id }) => id));
  return [...notables(library, campaign.id).filter(({ id }) => !ids.has(id)), ...kept];
}

export const buildingsOf = ({ records, campaign }: Where): CampaignEntity<'building'>[] =>
  entitiesOfKind(records.list('things'), campaign.id, 'building');

export const signOf = ({ name, sign, what }: CampaignEntity<'building'>): string => name || sign || what;
