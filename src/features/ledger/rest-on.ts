import type { Entry, World } from '../../game/core';
import { restOn, type StoppedRest } from '../../game/ledger';
import type { Action } from '../frame';

/** Tests whether an entry is the rest that was stopped, or something that it brought. */
export const isOfStoppedRest = ({ ledger }: World, { id, broughtBy = id }: Entry): boolean =>
  ledger.stoppedRest?.entry === broughtBy;

/** Returns the action that takes up a rest where an event stopped it. */
export const restOnAction = ({ days, begun }: StoppedRest): Action => ({
  label: days > 1 ? `Rest the other ${days} days` : begun ? 'Rest out the day' : 'Rest one more day',
  title: 'Go on with the rest that was stopped',
  prominence: 'main',
  run: (store) => store.play(restOn),
});
