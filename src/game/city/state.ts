import * as z from 'zod/mini';
import { fact, type EntryId } from '../core';

export interface CityState {
  /** The hours that an encounter left unspent. */
  hoursLeft?: number;
  /** An event stopped the first of the unspent hours partway. It began at this time. */
  hourBegan?: number;

  /** The entries of what has happened in each ward, by its number. */
  wards: Map<number, EntryId[]>;
}

export const CITY_FACTS = {
  hoursLeft: fact(
    { hours: z.optional(z.int()), hourBegan: z.optional(z.int()) },
    ({ city }, { hours, hourBegan }) => Object.assign(city, { hoursLeft: hours, hourBegan }),
  ),
};
