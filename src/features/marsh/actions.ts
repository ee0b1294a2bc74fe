import { endJourney } from '../../game/marsh';
import { openDialog, type Action } from '../frame';
import { marchOn, travel, travelHome, travelToChosen } from './plan';

export const REST_OF_DAY: Action = {
  label: 'Rest of the day',
  title: 'Travel for the rest of the day, until 6 am or an encounter',
  run: (store) => marchOn(store, 'day'),
};

export const JOURNEY: Action = {
  label: 'Journey',
  title: 'Lay out a journey',
  run: (store) => openDialog(store, { name: 'journey' }),
};

export const END_JOURNEY: Action = { label: 'End the journey', run: (store) => store.play(endJourney) };

export const TRAVEL_ON: Action = {
  label: 'Travel on',
  title: 'Travel on along the route, until an encounter or arrival',
  run: travel,
};

export const TRAVEL_THERE: Action = {
  label: 'Travel there',
  title: 'Travel there: make the chosen hex the goal',
  run: travelToChosen,
};

export const HOME: Action = {
  label: 'Home',
  title: 'Home: travel to the city by the quickest way',
  run: travelHome,
};
