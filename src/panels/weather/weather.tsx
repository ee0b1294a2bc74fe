import type { ReactElement } from 'react';
import { weatherAt } from '../../engine/weather';
import { shiftWeather, WEATHER } from '../../game/moves/weather';
import { roll } from '../../game/rolling';
import { play, useStore } from '../../screen/store';
import type { PanelSpec } from '../spec';

function Fields(): ReactElement {
  const text = useStore(({ library, world }) => weatherAt(library, world.weather).text);
  return (
    <p className="line-clamp-2 font-serif text-sm leading-4" title={text}>
      {text}
    </p>
  );
}

export const weather: PanelSpec = {
  id: 'weather',
  name: 'Weather',
  width: 13,
  Fields,
  roll: { title: 'Fresh weather', run: () => play(roll(WEATHER, {})) },
  action: { label: 'Shift', title: 'Shift the weather on 2d4', run: () => play(shiftWeather) },
};
