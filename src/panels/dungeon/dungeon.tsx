import type { ReactElement } from 'react';
import { DEEPEST_LEVEL } from '../../engine/dungeon/levels';
import { MOST_ROOMS } from '../../engine/dungeon/stock';
import { circumstances, roll } from '../../store/rolling';
import { NumberInput, numberIn, withNumber, type PanelNumber, type PanelSpec } from '../panel';

const LEVEL: PanelNumber = { id: 'level', label: 'Level', least: 1, most: DEEPEST_LEVEL, start: 1 };
const ROOMS: PanelNumber = { id: 'rooms', label: 'Rooms', least: 1, most: MOST_ROOMS, start: 10 };

const stock = withNumber(LEVEL, (level) => {
  const rooms = numberIn(ROOMS);
  return rooms && roll('stockLevel', ({ switches }) => ({ level, rooms, switches }));
});

const Fields = (): ReactElement => (
  <>
    <div className="row gap-x-3">
      <NumberInput field={LEVEL} />
      <NumberInput field={ROOMS} />
    </div>
    <p className="hint">Stocks a numbered key with monsters and treasure.</p>
  </>
);

export const dungeon: PanelSpec = {
  name: 'Dungeon',
  width: 14,
  Fields,
  roll: { title: 'Stock rooms', run: stock },
  actions: [
    {
      label: 'Treasure',
      title: 'One room’s treasure alone',
      run: withNumber(LEVEL, (level) => roll('rollRoomTreasure', ({ switches }) => ({ level, switches }))),
    },
    {
      label: 'Next turn',
      title: 'Next turn: ten minutes and a wandering monster check',
      run: withNumber(LEVEL, (level) =>
        roll('nextTurn', (campaign) => ({ level, ...circumstances(campaign) })),
      ),
    },
  ],
};
