import type { ScreenFeature } from '../frame';

export const villagesScreen: ScreenFeature = {};
