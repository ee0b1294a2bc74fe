import { heldIn, liveEntity, type Entry, type View } from '../../game/core';
import { pinId } from '../../game/region';
import { pageOfVillage, pinOfPage, villagePin } from '../../game/villages';
import { openDialog, type Actions, type ScreenFeature } from '../frame';
import { villageAction } from '../marsh';
import { BuildingWords, LookWords, VillageAsking, VillageBody, VillageRows } from './directory';
import { villageSheet } from './village-sheet';

function entryActions(view: View, entry: Entry): Actions {
  const [village] = heldIn(entry, 'village');
  if (!village) {
    const found = view.world.region.pins.has(entry.id) && villagePin(view, pinId(entry.id));
    return [found && { ...villageAction(view, found), prominence: 'low' }];
  }
  const pin = villagePin(view, village.pin);
  const page = pin && pageOfVillage(view, pin);
  const inn = heldIn(entry, 'building').find(({ id, tavern }) => tavern && liveEntity(view, 'building', id));
  return [
    inn && {
      label: 'Go to the inn',
      title: 'To buy, to hire, or to talk with its keeper',
      prominence: 'main',
      run: (store) => store.select({ kind: 'page', id: inn.id }),
    },
    pin && {
      label: 'Print the directory',
      title: 'For the referee or the players',
      group: 'output',
      run: (store) => openDialog(store, { name: 'preview', sheet: villageSheet(pin.id) }),
    },
    page && {
      label: `Open the page of ${page.name}`,
      run: (store) => store.select({ kind: 'page', id: page.id }),
    },
  ];
}

export const villagesScreen: ScreenFeature = {
  slots: { heading: VillageAsking, body: VillageBody, pageRows: VillageRows },
  entryActions: ({ view }, entry) => entryActions(view, entry),
  pageActions({ view }, page) {
    const pin = pinOfPage(view, page);
    return [pin && villageAction(view, pin)];
  },
  lineText({ entry, line }, entities) {
    if (line.aloud && entities.some(({ is }) => is === 'village'))
      return <LookWords entry={entry} line={line} />;
    const building = heldIn(entry, 'village').length > 0 && entities.find(({ is }) => is === 'building');
    return building && <BuildingWords id={building.id} />;
  },
};
