import { blankRegion } from '../../src/engine/region/edit';
import { seenMarsh } from '../../src/game/players/marsh-map';
import { marshMapOf } from '../../src/game/region/map';
import { layMap } from '../../src/game/region/mapping';
import { pinsOf } from '../../src/game/region/pins';
import { WEATHER } from '../../src/game/weather/moves';
import { FAIR } from './givens';
import { openTab } from './tab';

// At 12″ a party makes a hex a day in marsh, two in forest, and four by road (M1, S7, S80).

/** Nine columns of eight hexes, all marsh but for what `draw` does, with the city at 0501. */
export async function onMap(draw = (region) => region) {
  const tab = await openTab();
  await tab.roll(WEATHER, {}, { weather: 1 });
  await tab.play(
    layMap(draw({ ...blankRegion({ columns: 9, rows: 8 }), city: [5, 1], cityName: 'Bhakashal' })),
  );
  const map = () => marshMapOf(tab.state());
  return {
    tab,
    map,
    play: (move, dice = {}) => tab.play(move, { ...FAIR, ...dice }),
    pins: () => pinsOf(tab.state().view, map()),
    seen: () => seenMarsh(tab.state().view, map()),
    marches: () =>
      tab
        .rows()
        .filter(({ move }) => move === 'trek')
        .map((row) => tab.words(row)),
  };
}
