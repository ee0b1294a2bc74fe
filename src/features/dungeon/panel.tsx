import type { ReactElement } from 'react';
import { roll } from '../../game/core';
import { LEVEL } from '../../game/dungeon';
import { numberIn, NumberInput, withNumber, type PanelSpec } from '../frame';
import { creaturesWanted, LEVEL_FIELD, ROOMS_FIELD } from './fields';

const rollDungeon = withNumber(LEVEL_FIELD, (store, level) => {
  const rooms = numberIn(store, ROOMS_FIELD);
  return rooms && store.play(roll(LEVEL, { level, rooms, creatures: creaturesWanted(store) }));
});

const Fields = (): ReactElement => (
  <>
    <NumberInput field={LEVEL_FIELD} />
    <NumberInput field={ROOMS_FIELD} />
  </>
);

export const dungeonPanel: PanelSpec = {
  name: 'Dungeon',
  position: 2,
  width: 13,
  Fields,
  roll: { title: 'Roll a new dungeon, with its map', run: rollDungeon },
};
