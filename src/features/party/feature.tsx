import type { ScreenFeature } from '../frame';
import { switchArmour } from './party-list';

export const partyScreen: ScreenFeature = {
  commands: [{ title: 'Armour class: ascending or descending AC', run: switchArmour }],
};
