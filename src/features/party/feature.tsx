import { showTab, type ScreenFeature } from '../frame';
import { switchArmour } from './party-list';

export const partyScreen: ScreenFeature = {
  commands: [
    {
      title: 'Add a character or another member, or set the watches',
      run: (store) => showTab(store, 'party'),
    },
    { title: 'Armour class: ascending or descending AC', run: switchArmour },
  ],
};
