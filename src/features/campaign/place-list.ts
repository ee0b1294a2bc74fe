import { tiesOf } from '../../engine/people';
import { buildingsOf, peopleOf, signOf, wardName } from '../../game/city';
import {
  counted,
  holdsWords,
  joined,
  searchable,
  wordsOf,
  type ResultSelection,
  type Tab,
  type View,
} from '../../game/core';
import { dungeonName, sitesOf } from '../../game/dungeon';
import { tieId } from '../../game/people';
import { hexName, marshMapOf, pinsOf } from '../../game/region';
import type { Store } from '../../store/store';
import { showTab } from '../frame';
import { aboutPerson, standingWords } from '../people';

// This file lists every known person and place, for the Binder and the finder.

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
  to: ResultSelection;
  /** Names the tab that has the item on its map, which the finder opens too. */
  tab?: Tab;
}

type Indexed = Listed & { text: string; own: string };

function listOf(view: View): Listed[] {
  const { world, library, campaign } = view;
  const [people, buildings, map] = [peopleOf(view), buildingsOf(view), marshMapOf(view)];
  const wards = new Set([
    ...library.wards.keys(),
    ...world.city.wards.keys(),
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
          person.face,
          person.ward ? `Ward ${person.ward}` : person.met?.place,
          person.tie,
          standingWords(person.standing),
          person.note,
        ],
        ' · ',
      ),
      to: { kind: 'person', id: person.id },
    })),
    ...buildings.reverse().map((building): Listed => ({
      group: 'Buildings',
      name: signOf(building),
      about: joined([building.what, `Ward ${building.ward}`, building.note], ' · '),
      to: { kind: 'building', id: building.id },
    })),
    ...[...wards]
      .sort((a, b) => a - b)
      .map((ward): Listed => ({
        group: 'Wards',
        name: wardName(view, ward),
        about: '',
        to: { kind: 'ward', ward },
      })),
    ...[...new Set([...world.dungeon.levels.values()].map(({ dungeon }) => dungeon))]
      .reverse()
      .map((dungeon): Listed => {
        const sites = sitesOf(world, dungeon);
        const [top = dungeon] = sites.map(({ site }) => site);
        return {
          group: 'Dungeons',
          name: dungeonName(view, dungeon) ?? world.dungeon.levels.get(top)?.name ?? '',
          about: joined([counted(sites.length, 'level'), world.dungeon.explored.has(top) && 'entered']),
          to: { kind: 'dungeon', id: dungeon },
          tab: 'dungeon',
        };
      }),
    ...(map ? pinsOf(view, map) : [])
      .filter(({ kind }) => kind !== 'dungeon')
      .map(({ name, kind, hex, note }): Listed => ({
        group: 'On the map',
        name: name || 'A place',
        about: joined([kind, hexName(hex), note], ' · '),
        to: { kind: 'hex', hex },
        tab: 'marsh',
      })),
    ...[...houses, ...temples].map((name): Listed => {
      const tie = view.entity(tieId(campaign.id, name));
      const about =
        tie?.is === 'tie' && !tie.deleted ? joined([standingWords(tie.standing), tie.note], ' · ') : '';
      return { group: 'Houses and temples', name, about, to: { kind: 'tie', name } };
    }),
  ];
}

const indexes = new WeakMap<object, Indexed[]>();

/** Returns the matches, with matches by name before those by note or trade. An empty query returns all. */
export function findListed(view: View, query: string): Listed[] {
  const all =
    indexes.get(view) ??
    listOf(view).map((one) => ({
      ...one,
      own: searchable(one.name),
      text: searchable(`${one.name} ${one.about}`),
    }));
  indexes.set(view, all);
  const words = wordsOf(query);
  if (words.length === 0) return all;
  const found = all.filter(({ text }) => holdsWords(text, words));
  return [
    ...found.filter(({ own }) => holdsWords(own, words)),
    ...found.filter(({ own }) => !holdsWords(own, words)),
  ];
}

export function openListed(store: Store, { to, tab }: Listed): void {
  store.select(to);
  if (tab) showTab(store, tab);
}
