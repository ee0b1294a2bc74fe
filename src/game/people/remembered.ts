import { tiesOf } from '../../engine/people';
import type { Remembered } from '../binder';
import { entitiesOfKind, joined, type View } from '../core';
import { homeOf } from './home';
import { personAbout, type Person } from './known';
import { pageOfPerson } from './pages';
import { isResident } from './whereabouts';
import { notables, tieRecord } from './remember';

/** Returns the notables named in the ward tables' headings, then the people who have records. */
export function peopleOf(view: View): Person[] {
  const kept = entitiesOfKind(view, 'person');
  const ids = new Set(kept.map(({ id }) => id));
  return [...notables(view.library, view.campaign.id).filter(({ id }) => !ids.has(id)), ...kept];
}

/** Lists the people, Houses and temples that have pages without the referee's making them. */
export function rememberedPeople(view: View): Remembered[] {
  const { houses, temples } = tiesOf(view.library);
  return [
    ...peopleOf(view)
      .reverse()
      .map((person): Remembered => {
        const { hex, place } = homeOf(view, person);
        return {
          kind: 'person',
          name: person.name,
          record: person,
          about: joined(
            isResident(pageOfPerson(person))
              ? [person.people, person.face, person.tie]
              : [personAbout(person), person.face, !person.ward && place, person.tie],
            ' · ',
          ),
          spot: { ward: person.ward, hex },
        };
      }),
    ...[...houses, ...temples].map((name): Remembered => ({
      kind: 'faction',
      name,
      record: tieRecord(view, name),
      about: '',
      isNameFixed: true,
    })),
  ];
}
