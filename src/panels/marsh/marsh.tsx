import type { ReactElement } from 'react';
import type { Marching } from '../../engine/region';
import { march } from '../../game/marsh/marching';
import { groundNow, MARSH_ENCOUNTER, setGround, setMarching, underWay } from '../../game/moves/marsh';
import { roll } from '../../game/rolling';
import { play, useWorld } from '../../screen/store';
import { Select } from '../../ui/fields';
import type { PanelSpec } from '../spec';
import { HOME, MARSH_ACTIONS, TRAVEL_ON } from './actions';
import { GroundFields } from './ground-fields';
import { MarshStage } from './stage';

const MARCHING: [Marching, string][] = [
  ['usual', 'by day'],
  ['marching', 'marching'],
  ['camped', 'camped'],
];

function Fields(): ReactElement {
  const world = useWorld();
  return (
    <>
      <GroundFields
        ground={groundNow(world)}
        onChange={(next) => play(setGround(next))}
        disabled={underWay(world) !== undefined}
      />
      <Select
        bare
        label="Marching or camped"
        value={world.marching}
        options={MARCHING}
        onChange={(marching) => play(setMarching(marching))}
      />
    </>
  );
}

export const marsh: PanelSpec = {
  id: 'marsh',
  name: 'Marsh travel',
  width: 22,
  Fields,
  roll: { title: 'Play what remains of this period', run: () => play(march('period')) },
  action: {
    label: 'Encounter',
    title: 'An encounter now',
    run: () => play(roll(MARSH_ENCOUNTER, undefined)),
  },
  place: {
    name: 'The marshes',
    View: MarshStage,
    actions: MARSH_ACTIONS,
    others: [TRAVEL_ON, HOME],
  },
};
