import type { Region } from '../../engine/region';
import { changeSettings } from '../../game/core';
import { seenMarsh } from '../../game/players';
import { asPlace, regionWithPins, type MarshMap } from '../../game/region';
import { usualId } from '../../import/region/places';
import { writeRegion } from '../../import/region/write-region';
import { prefIn, type State } from '../../store/state';
import type { Store } from '../../store/store';
import { download } from '../../ui/files';
import { openDialog, saveMapActions, type Action } from '../frame';
import { PlayersMarsh, RefereesMarsh } from '../region';
import { BY_BOAT } from './plan';
import { marshSheet } from './sheet';

/** Writes a Text Mapper file with no ids, since opening it gives each place a new one. */
const fileOf = (region: Region): string =>
  writeRegion({ ...region, places: region.places.map((place) => ({ ...place, id: usualId(place) })) });

function saveRefereesFile(store: Store, map: MarshMap): void {
  download('The marshes, referee’s map.txt', fileOf(regionWithPins(store.getState().view, map)));
  store.tell('That file holds your notes and every hidden place. For the players, save the players’ map.');
}

function savePlayersFile(store: Store, map: MarshMap): void {
  const { region, pins } = seenMarsh(store.getState().view, map);
  download(
    'The marshes, players’ map.txt',
    fileOf({ ...region, places: [...region.places, ...pins.map(asPlace)] }),
  );
}

/** Returns the switches that say how the party travels. */
export function travelSwitches(state: State): Action[] {
  const [byBoat, getsLost = false] = [prefIn(state, BY_BOAT, false), state.campaign.getsLost];
  return [
    {
      label: 'By boat',
      title: 'Routes may use the sea, lakes and rivers',
      isOn: byBoat,
      run: (store) => store.setPref(BY_BOAT, !byBoat),
    },
    {
      label: 'Getting lost',
      title: 'Check each morning whether the party loses its way',
      isOn: getsLost,
      run: (store) => store.play(changeSettings('getting lost', { getsLost: !getsLost })),
    },
  ];
}

const PICTURE = { look: 'picture', legend: true, title: 'The marshes' } as const;

/** Returns the ways to print the map or save it as a file. */
export const printAndSaveActions = (map: MarshMap): Action[] => [
  {
    label: 'Print the map',
    group: 'output',
    run: (store) => openDialog(store, { name: 'preview', sheet: marshSheet }),
  },
  ...saveMapActions(
    'The marshes',
    () => <RefereesMarsh map={map} {...PICTURE} />,
    (store) => <PlayersMarsh seen={seenMarsh(store.getState().view, map)} {...PICTURE} />,
  ),
  {
    label: 'Save the referee’s map as a Text Mapper file',
    group: 'output',
    run: (store) => saveRefereesFile(store, map),
  },
  {
    label: 'Save the players’ map as a Text Mapper file',
    group: 'output',
    run: (store) => savePlayersFile(store, map),
  },
];
