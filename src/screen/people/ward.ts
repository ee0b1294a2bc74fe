import { joined } from '../../display/words';
import { thingsOf } from '../../game/campaign';
import type { Person } from '../../game/people/known';
import { notables } from '../../game/people/remember';
import type { Thing } from '../../game/records/schemas';
import type { State } from '../../store/state';

type Where = Pick<State, 'books' | 'library' | 'campaign'>;

export const wardName = ({ library }: Pick<State, 'library'>, ward: number): string =>
  joined([`Ward ${ward}`, library.wards.get(ward)?.ward?.name], ': ');

/** Those who are remembered, after those whom the wards' headings name. */
export function peopleOf({ books, library, campaign }: Where): Person[] {
  const kept = thingsOf(books.list('things'), campaign.id, 'person');
  const ids = new Set(kept.map(({ id }) => id));
  return [...notables(library, campaign.id).filter(({ id }) => !ids.has(id)), ...kept];
}

export const buildingsOf = ({ books, campaign }: Where): Thing<'building'>[] =>
  thingsOf(books.list('things'), campaign.id, 'building');

export const signOf = ({ name, sign, what }: Thing<'building'>): string => name || sign || what;
