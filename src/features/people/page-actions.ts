import { pagesAt, type Page } from '../../game/binder';
import { goToTheirPlace } from '../../game/city';
import { matches, wordsOf, type View } from '../../game/core';
import { fightPerson, meetPerson } from '../../game/fight';
import {
  canSpeak,
  editPerson,
  fateOf,
  isAtLarge,
  isInParty,
  isResident,
  peopleToMeet,
  personIn,
  personPages,
  rolledPersonOf,
  setAbsence,
  slayPerson,
  stateOf,
} from '../../game/people';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';
import { showFight, type Action, type Actions, type Command } from '../frame';
import { talkActions } from './speaker';

function fightNow(store: Store, id: string): Promise<void> {
  showFight(store);
  return store.play(fightPerson(id));
}

function personActions({ view }: State, page: Page): Actions {
  const { id, name, record } = page;
  const fight: Action = {
    label: view.world.fight.current ? 'Add to the fight' : 'Fight',
    run: (store) => fightNow(store, id),
  };
  if (isInParty(view, page)) return [fight];
  const [who, rolled] = [{ id }, rolledPersonOf(page)];
  const [canBeMet, fate] = [isAtLarge(view.world, record), fateOf(view.world, record)];
  const isAlive = fate !== 'slain' && fate !== 'dead';
  // The session's summary counts the slain, so that word is for those whom the party has fought.
  const isFoe = view.world.people.bodies.has(id) && fate !== 'gone' && stateOf(view, page) !== undefined;
  // The party learns a written person's name by talking, so that follows a meeting and is under More here.
  const talking = talkActions(who, name).map((action) =>
    rolled ? action : { ...action, prominence: undefined },
  );
  return [
    canBeMet && {
      label: 'Meet now',
      title: `The party meets ${name}, with a reaction`,
      prominence: 'main',
      run: (store) => store.play(meetPerson(id)),
    },
    canBeMet && { ...fight, prominence: rolled ? undefined : 'high' },
    ...(canSpeak(view.world, record) ? talking : []),
    (rolled?.ward ?? rolled?.building) &&
      rolled?.establishment &&
      !isResident(page) && {
        label: 'Their building',
        prominence: 'high',
        run: (store) => store.play(goToTheirPlace(who)),
      },
    isAlive && {
      label: isFoe ? 'Mark as slain' : 'Mark as dead',
      group: 'change',
      run: (store) => store.play(isFoe ? slayPerson(id) : setAbsence(id, 'dead')),
    },
    canBeMet && {
      label: 'Mark as gone',
      group: 'change',
      run: (store) => store.play(setAbsence(id, 'gone')),
    },
    personIn(view, id) && {
      label: 'Forget',
      group: 'delete',
      run: (store) => store.play(editPerson(who, { deleted: true })),
    },
  ];
}

/** A place's page has a button for this many of its people, and offers a few more under More. */
const MOST = { buttons: 3, offered: 8 };

const placeActions = ({ view }: State, page: Page): Actions =>
  peopleToMeet(view, pagesAt(view, page))
    .slice(0, MOST.offered)
    .map(({ id, name }, index): Action => ({
      label: `Meet ${name}`,
      prominence: index < MOST.buttons ? 'low' : undefined,
      run: (store) => store.play(meetPerson(id)),
    }));

export const peopleActions = (state: State, page: Page): Actions =>
  page.kind === 'person'
    ? personActions(state, page)
    : page.kind === 'place'
      ? placeActions(state, page)
      : [];

/** Returns the finder's commands for a query such as "meet odda" or "fight vashti". */
export function personCommands(view: View, query: string): Command[] {
  const [, verb, name] = /^\s*(fight|meet)\s+(\S.*)/i.exec(query) ?? [];
  if (!verb || !name) return [];
  const [isFight, words] = [verb.toLowerCase() === 'fight', wordsOf(name)];
  return personPages(view)
    .filter((page) => matches(page.name, words) && isAtLarge(view.world, page.record))
    .slice(0, MOST.offered)
    .map(({ id, name: who }) => ({
      title: `${who}: ${verb.toLowerCase()}`,
      run: (store) => (isFight ? fightNow(store, id) : store.play(meetPerson(id))),
    }));
}
