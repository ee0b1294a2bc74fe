import { holdsWords, searchable, wordsOf } from '../../display/search';
import { hexName } from '../../display/trek';
import { counted, joined } from '../../display/words';
import { tiesOf } from '../../engine/people';
import { labelOf } from '../../engine/region';
import { dungeonName, sitesOf } from '../../game/dungeon/level';
import { marshMapOf } from '../../game/marsh/map';
import { pinsOf } from '../../game/marsh/pins';
import { tieId } from '../../game/people/remember';
import type { State } from '../../store/state';
import { aboutPerson, standingWords } from '../people/person-result';
import { buildingsOf, peopleOf, signOf, wardName } from '../people/ward';
import { showStage } from '../stage/state';
import { showSubject } from './show';

// Every known person and place, for Places and for the finder.

export const GROUPS = [
  'People',
  'Buildings',
  'Wards',
  'Dungeons',
  'On the map',
  'Houses and temples',
] as const;

export interface Listed {
  group: (typeof GROUPS)[number];
  name: string;
  about: string;
  open: () => void;
}

type Indexed = Listed & { text: string; own: string };

function listOf(state: State): Listed[] {
  const { view, world, library, campaign } = state;
  const [people, buildings, map] = [peopleOf(state), buildingsOf(state), marshMapOf(state)];
  const wards = new Set([
    ...library.wards.keys(),
    ...world.wards.keys(),
    ...buildings.map(({ ward }) => ward),
  ]);
  const { houses, temples } = tiesOf(library);
  return [
    ...people.reverse().map((person): Listed => ({
      group: 'People',
      name: person.name,
      about: joined(
        [
          aboutPerson(person),
          person.ward ? `Ward ${person.ward}` : person.met?.place,
          person.tie,
          standingWords(person.standing),
          person.note,
        ],
        ' · ',
      ),
      open: () => showSubject('person', person.id),
    })),
    ...buildings.reverse().map((building): Listed => ({
      group: 'Buildings',
      name: signOf(building),
      about: joined([building.what, `Ward ${building.ward}`, building.note], ' · '),
      open: () => showSubject('building', building.id),
    })),
    ...[...wards]
      .sort((a, b) => a - b)
      .map((ward): Listed => ({
        group: 'Wards',
        name: wardName(state, ward),
        about: '',
        open: () => showSubject('ward', `${ward}`),
      })),
    ...[...new Set([...world.levels.values()].map(({ dungeon }) => dungeon))]
      .reverse()
      .map((dungeon): Listed => {
        const sites = sitesOf(world, dungeon);
        const [top = dungeon] = sites.map(({ site }) => site);
        return {
          group: 'Dungeons',
          name: dungeonName(view, dungeon) ?? world.levels.get(top)?.name ?? '',
          about: joined([counted(sites.length, 'level'), world.explored.has(top) && 'entered']),
          open: () => (showSubject('dungeon', dungeon), showStage('dungeon')),
        };
      }),
    ...(map ? pinsOf(view, map) : [])
      .filter(({ kind }) => kind !== 'dungeon')
      .map(({ name, kind, hex, note }): Listed => ({
        group: 'On the map',
        name: name || 'A place',
        about: joined([kind, hexName(hex), note], ' · '),
        open: () => (showSubject('hex', labelOf(hex)), showStage('marsh')),
      })),
    ...[...houses, ...temples].map((name): Listed => {
      const tie = view.thing(tieId(campaign.id, name));
      const about =
        tie?.is === 'tie' && !tie.deleted ? joined([standingWords(tie.standing), tie.note], ' · ') : '';
      return { group: 'Houses and temples', name, about, open: () => showSubject('tie', name) };
    }),
  ];
}

const indexes = new WeakMap<object, Indexed[]>();

/** Those whose name matches come before those that match by a note or a trade. With no words, all. */
export function findPlaces(state: State, query: string): Listed[] {
  const all =
    indexes.get(state.view) ??
    listOf(state).map((one) => ({
      ...one,
      own: searchable(one.name),
      text: searchable(`${one.name} ${one.about}`),
    }));
  indexes.set(state.view, all);
  const words = wordsOf(query);
  if (words.length === 0) return all;
  const found = all.filter(({ text }) => holdsWords(text, words));
  return [
    ...found.filter(({ own }) => holdsWords(own, words)),
    ...found.filter(({ own }) => !holdsWords(own, words)),
  ];
}
