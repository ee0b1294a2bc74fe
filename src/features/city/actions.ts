import { LAST_WARD, MOST_HOURS } from '../../engine/city';
import { BUILDING, CITY_ENCOUNTER, PATROL, SPENDING } from '../../game/city';
import { roll } from '../../game/core';
import type { Store } from '../../store/store';
import { numberIn, withNumber, type Action, type Command, type PanelNumber } from '../frame';

export const WARD: PanelNumber = {
  id: 'ward',
  label: 'Ward',
  least: 1,
  most: LAST_WARD,
  start: 1,
  isPlace: true,
};

export const HOURS: PanelNumber = { id: 'hours', label: 'Hours', least: 1, most: MOST_HOURS, start: 4 };

/** Returns the hours that the panel shows: those that an encounter left unspent, or else those typed. */
export const hoursShown = (store: Store): number | undefined =>
  store.getState().world.city.hoursLeft ?? numberIn(store, HOURS);

export const callPatrol = withNumber(WARD, (store, ward) => store.play(roll(PATROL, { ward })));

export const SPEND_HOURS: Command = {
  title: 'Spend the hours, up to the first encounter',
  run: withNumber(WARD, (store, ward) => {
    const hours = hoursShown(store);
    return hours && store.play(roll(SPENDING, { ward, hours }));
  }),
};

export const ENCOUNTER_NOW = {
  label: 'Encounter',
  title: 'An encounter now',
  run: withNumber(WARD, (store, ward) => store.play(roll(CITY_ENCOUNTER, { ward }))),
} satisfies Action;

export const CITY_ACTIONS = [
  {
    label: 'Building',
    title: 'What a building is',
    prominence: 'high',
    run: withNumber(WARD, (store, ward) => store.play(roll(BUILDING, { ward }))),
  },
  { label: 'Call patrol', title: 'Call the patrol', prominence: 'high', run: callPatrol },
] satisfies Action[];

/** Lists all that can be rolled for the ward in the panel. */
export const WARD_ACTIONS: Command[] = [SPEND_HOURS, ENCOUNTER_NOW, ...CITY_ACTIONS];
