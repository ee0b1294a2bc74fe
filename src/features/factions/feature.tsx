import type { ScreenFeature } from '../frame';
import { FactionList } from './faction-list';
import { FactionRows } from './page-rows';

export const factionsScreen: ScreenFeature = {
  slots: { pageRows: FactionRows, overview: FactionList },
};
