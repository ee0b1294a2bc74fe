import { buildingIn, isOpen, whyNoTrade } from '../../game/city';
import { itemsForSale } from '../../game/items';
import { asCommand, type ScreenFeature } from '../frame';
import { callPatrol, CITY_ACTIONS } from './actions';
import { buildingActions, BuildingNow, BuildingRows } from './building-page';
import { Directory } from './directory';
import { cityPanel } from './panel';
import { wardActions, WardRows } from './ward-page';

export const cityScreen: ScreenFeature = {
  panel: cityPanel,
  tab: { id: 'city', name: 'City', holds: 'the ward’s buildings and people', position: 1, View: Directory },
  commands: CITY_ACTIONS.map((action) => asCommand('City ward', action)),
  slots: {
    heading: BuildingNow,
    pageRows: ({ page }) =>
      page.record.is === 'ward' ? <WardRows page={page} /> : <BuildingRows page={page} />,
  },
  pageActions: ({ view }, page) => [...buildingActions(view, page), ...wardActions(page)],
  entryActions({ view }, entry) {
    const building = buildingIn(view, entry);
    if (building && !isOpen(view, building))
      return [
        {
          label: 'Open its page',
          title: whyNoTrade(view, building.id),
          prominence: 'high',
          run: (store) => store.select({ kind: 'page', id: building.id }),
        },
      ];
    return [
      building &&
        (building.wares ?? building.tavern ?? itemsForSale(view, building.id).length) && {
          label: 'Go in',
          title: 'To buy, or hire',
          prominence: 'main',
          run: (store) => store.select({ kind: 'page', id: building.id }),
        },
    ];
  },
  fightActions: ({ ground }) => [ground === 'city' && { label: 'Call patrol', run: callPatrol }],
};
