import type { ReactElement } from 'react';
import { LEVEL } from '../../game/dungeon/stocking';
import { roll } from '../../game/rolling';
import { play } from '../../screen/store';
import { numberIn, NumberInput, withNumber } from '../numbers';
import type { PanelSpec } from '../spec';
import { DUNGEON_ACTIONS, OTHER_ACTIONS } from './actions';
import { creaturesWanted, LEVEL_FIELD, ROOMS_FIELD } from './fields';
import { DungeonStage } from './stage';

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

export const dungeon: PanelSpec = {
  id: 'dungeon',
  name: 'Dungeon',
  width: 13,
  Fields,
  roll: { title: 'Roll a new dungeon, with its map', run: rollDungeon },
  place: { name: 'Map', View: DungeonStage, actions: DUNGEON_ACTIONS, others: OTHER_ACTIONS },
};
