import type { ReactElement } from 'react';
import { dropUnspentHours } from '../../game/city';
import { useSelector, useStore } from '../../store/context';
import { NumberField } from '../../ui/fields';
import { NumberInput, useTyped, type PanelSpec } from '../frame';
import { ENCOUNTER_NOW, HOURS, SPEND_HOURS, WARD } from './actions';

function Fields(): ReactElement {
  const store = useStore();
  const left = useSelector(({ world }) => world.city.hoursLeft);
  const [hours, keepHours] = useTyped(HOURS);
  const setHours = (typed: string): void => {
    if (left) void store.play(dropUnspentHours);
    keepHours(typed);
  };
  return (
    <>
      <NumberInput field={WARD} />
      <NumberField label={HOURS.label} bounds={HOURS} value={`${left ?? hours}`} onChange={setHours} />
    </>
  );
}

export const cityPanel: PanelSpec = {
  name: 'City ward',
  position: 3,
  width: 16,
  Fields,
  roll: SPEND_HOURS,
  action: ENCOUNTER_NOW,
};
