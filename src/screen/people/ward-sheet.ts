import { personWords } from '../../display/people';
import { hirelingWords, wareWords } from '../../display/premises';
import { capital, joined } from '../../display/words';
import { personIn, type Person } from '../../game/people/known';
import { seemsToBe } from '../../game/people/remember';
import type { Sheet, Totals } from '../print/form';
import { aboutPerson, standingWords } from './person-result';
import { buildingsOf, peopleOf, signOf, wardName } from './ward';

const sentences = (parts: (string | false | undefined)[]): string =>
  joined(
    parts.map((part) => part && capital(/[.!?”]$/.test(part) ? part : `${part}.`)),
    ' ',
  );

/** A ward's directory. The players' has names, trades and prices, and only the people that they have talked to. */
export const wardSheet =
  (ward: number): Sheet =>
  (state, forPlayers) => {
    const { view, world, library } = state;
    const secrets = (person: Person): (string | undefined)[] => [
      personWords(person),
      person.tie,
      standingWords(person.standing),
      person.note,
    ];
    const buildings: Totals = buildingsOf(state)
      .filter(
        (building) =>
          building.ward === ward && !(forPlayers && world.seen.get(building.entry ?? '') === false),
      )
      .map((building) => {
        const { what, wares, tavern, note } = building;
        const keeper = personIn(view, building.keeper ?? '');
        const offers = [
          wares && wareWords(wares),
          tavern && wareWords(tavern.beds),
          tavern?.hirelings.map(hirelingWords).join('; '),
        ];
        const rest = forPlayers
          ? [keeper && `kept by ${keeper.name}`, ...offers]
          : [...(keeper ? secrets(keeper) : []), ...offers, tavern?.talk, note];
        return [signOf(building), sentences([signOf(building) !== what && what, ...rest])];
      });
    const people: Totals = peopleOf(state)
      .filter(
        (person) =>
          person.ward === ward && !person.building && (!forPlayers || world.meetings.has(person.id)),
      )
      .map((person) => [
        person.name,
        sentences(forPlayers ? [seemsToBe(person)] : [aboutPerson(person), ...secrets(person)]),
      ]);
    const heading = forPlayers
      ? []
      : (library.wards.get(ward)?.ward?.heading ?? '').split('\n').filter(Boolean);
    return {
      title: wardName(state, ward),
      sections: [
        ['The ward', heading.map((line) => ['', line])],
        ['Buildings', buildings],
        ['People', people],
      ],
    };
  };
