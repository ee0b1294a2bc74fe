import { useEffect, type ReactElement } from 'react';
import { dropUnspentHours, SEEKING } from '../../game/city';
import { factsIn } from '../../game/core';
import { useSelector, useStore } from '../../store/context';
import { NumberField } from '../../ui/fields';
import { NumberInput, setTyped, useTyped, type PanelSpec } from '../frame';
import { ENCOUNTER_NOW, HOURS, SPEND_HOURS, WARD } from './actions';

/** A search may be sent to another ward from a notice. The panel, and so the directory, then goes with it. */
function useFollowsSearch(): void {
  const store = useStore();
  useEffect(
    () =>
      store.state.subscribe(({ entries, session }, before) => {
        if (entries === before.entries || session.id !== before.session.id) return;
        const search = entries.slice(before.entries.length).find(({ move }) => move === SEEKING.name);
        const [here] = search ? factsIn(search, 'inWard') : [];
        if (here) setTyped(store, WARD, `${here.ward}`);
      }),
    [store],
  );
}

function Fields(): ReactElement {
  const store = useStore();
  useFollowsSearch();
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
