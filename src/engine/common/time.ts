/** Game time is counted in minutes from the midnight that begins day 1. */
export const HOUR = 60;
export const PERIOD = 6 * HOUR;
export const DAY = 24 * HOUR;

export const PERIOD_NAMES = ['night', 'morning', 'afternoon', 'evening'] as const;
export type PeriodName = (typeof PERIOD_NAMES)[number];

export const dayOf = (time: number): number => Math.floor(time / DAY) + 1;
export const hourOf = (time: number): number => Math.floor((time % DAY) / HOUR);

/** Periods are numbered through the whole campaign, from 0. */
export const periodOf = (time: number): number => Math.floor(time / PERIOD);
export const periodName = (time: number): PeriodName => PERIOD_NAMES[periodOf(time) % 4] ?? 'night';

/** Tests whether an hour is after that of dusk, which begins at 6 pm, or before that of dawn, at 6 am. */
export const isDark = (hour: number): boolean => hour < 6 || hour > 18;

/** Returns the day of travel, which runs from 6 am to 6 am (M4). */
export const travelDayOf = (time: number): number => dayOf(time - PERIOD);

/** A move that passes time goes no further than `stop`, if it is given. It is later than the move's start (S207). */
export interface Stopping {
  stop?: number;
}

/** The length of a round of combat, in minutes. */
export const ROUND = 1;
