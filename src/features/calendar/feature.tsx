import type { ScreenFeature } from '../frame';

export const calendarScreen: ScreenFeature = {};
