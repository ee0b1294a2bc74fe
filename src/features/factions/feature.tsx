import type { ScreenFeature } from '../frame';

export const factionsScreen: ScreenFeature = {};
