import { type ReactElement } from 'react';
import { LEVEL } from '../../game/dungeon/stocking';
import { roll } from '../../game/rolling';
import { fetchDungeonParts } from '../../screen/dungeon/fetch';
import { play } from '../../screen/store';
import { onDemand } from '../../ui/on-demand';
import { NumberInput, numberIn, withNumber } from '../numbers';
import type { PanelSpec } from '../spec';
import { DUNGEON_ACTIONS, OTHER_ACTIONS } from './actions';
import { creaturesWanted, LEVEL_FIELD, ROOMS_FIELD } from './fields';

const rollDungeon = withNumber(LEVEL_FIELD, (level) => {
  const rooms = numberIn(ROOMS_FIELD);
  return rooms && play(roll(LEVEL, { level, rooms, creatures: creaturesWanted() }));
});

const Fields = (): ReactElement => (
  <>
    <NumberInput field={LEVEL_FIELD} />
    <NumberInput field={ROOMS_FIELD} />
  </>
);

const View = onDemand(
  async () => (await Promise.all([import('./stage'), import('./handlers'), fetchDungeonParts()]))[0],
);

export const dungeon: PanelSpec = {
  id: 'dungeon',
  name: 'Dungeon',
  width: 13,
  Fields,
  roll: { title: 'Roll a new dungeon, with its map', run: rollDungeon },
  place: { name: 'Map', View, actions: DUNGEON_ACTIONS, others: OTHER_ACTIONS },
};
