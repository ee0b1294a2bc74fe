import { tiesOf } from '../../engine/people';
import type { Hex } from '../../engine/region';
import { oncePer, type Remembered } from '../binder';
import { entitiesOfKind, joined, memo, type View } from '../core';
import { homeOf } from './home';
import { personAbout, type Person } from './known';
import { pageOfPerson } from './pages';
import { isResident } from './whereabouts';
import { notables, tieRecord } from './remember';

/** Returns the notables named in the ward tables' headings, then the people who have records. */
export function peopleOf(view: View): Person[] {
  const kept = entitiesOfKind(view, 'person');
  const named = notables(view.library, view.campaign.id);
  return [...named.filter(({ id }) => !kept.some((person) => person.id === id)), ...kept];
}

/** A campaign remembers thousands of people, so each is described again only when their record or their home changes. */
const describerOf = oncePer((person: Person) =>
  memo((hex: Hex | undefined, place: string | undefined): Remembered => ({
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
  })),
);

/** Lists the people, Houses and temples that have pages without the referee's making them. */
export function rememberedPeople(view: View): Remembered[] {
  const { houses, temples } = tiesOf(view.library);
  return [
    ...peopleOf(view)
      .reverse()
      .map((person) => {
        const { hex, place } = homeOf(view, person);
        return describerOf(person)(hex, place);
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
