import type { ReactElement } from 'react';
import { CITY_ENCOUNTER, dropUnspentHours, SPENDING } from '../../game/moves/city';
import { roll } from '../../game/rolling';
import { getState, play, useStore } from '../../screen/store';
import { NumberField } from '../../ui/fields';
import { numberIn, NumberInput, useTyped, withNumber } from '../numbers';
import type { PanelSpec } from '../spec';
import { CITY_ACTIONS, HOURS, WARD } from './actions';
import { Directory } from './directory';

const spend = withNumber(WARD, (ward) => {
  const hours = getState().world.hoursLeft ?? numberIn(HOURS);
  return hours && play(roll(SPENDING, { ward, hours }));
});

function Fields(): ReactElement {
  const left = useStore(({ world }) => world.hoursLeft);
  const [hours, keepHours] = useTyped(HOURS);
  const setHours = (typed: string): void => {
    if (left) void play(dropUnspentHours);
    keepHours(typed);
  };
  return (
    <>
      <NumberInput field={WARD} />
      <NumberField label={HOURS.label} bounds={HOURS} value={`${left ?? hours}`} onChange={setHours} />
    </>
  );
}

export const city: PanelSpec = {
  id: 'city',
  name: 'City ward',
  width: 16,
  Fields,
  roll: { title: 'Spend the hours, up to the first encounter', run: spend },
  action: {
    label: 'Encounter',
    title: 'An encounter now',
    run: withNumber(WARD, (ward) => play(roll(CITY_ENCOUNTER, { ward }))),
  },
  place: { name: 'Ward', View: Directory, actions: CITY_ACTIONS },
};
