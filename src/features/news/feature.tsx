import type { ScreenFeature } from '../frame';

export const newsScreen: ScreenFeature = {};
