import type { ReactElement } from 'react';
import type { Marching } from '../../engine/region';
import { roll } from '../../game/core';
import { MARSH_ENCOUNTER, setGround, setMarching } from '../../game/marsh';
import { underWay } from '../../game/party';
import { groundUnderParty } from '../../game/region';
import { useStore, useView } from '../../store/context';
import { Select } from '../../ui/fields';
import type { PanelSpec } from '../frame';

import { GroundFields } from './ground-fields';
import { marchOn } from './plan';

const MARCHING: [Marching, string][] = [
  ['usual', 'by day'],
  ['marching', 'marching'],
  ['camped', 'camped'],
];

function Fields(): ReactElement {
  const store = useStore();
  const view = useView();
  const { world } = view;
  return (
    <>
      <GroundFields
        ground={groundUnderParty(view)}
        onChange={(next) => store.play(setGround(next))}
        disabled={underWay(world) !== undefined}
      />
      <Select
        bare
        label="Marching or camped"
        value={world.marsh.marching}
        options={MARCHING}
        onChange={(marching) => store.play(setMarching(marching))}
      />
    </>
  );
}

export const marshPanel: PanelSpec = {
  name: 'Marsh travel',
  position: 4,
  width: 22,
  Fields,
  roll: { title: 'Play what remains of this period', run: (store) => marchOn(store, 'period') },
  action: {
    label: 'Encounter',
    title: 'An encounter now',
    run: (store) => store.play(roll(MARSH_ENCOUNTER, undefined)),
  },
};
