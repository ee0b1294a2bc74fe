import type { ReactElement } from 'react';
import { weatherAt } from '../../engine/weather';
import { roll } from '../../game/core';
import { shiftWeather, WEATHER } from '../../game/weather';
import { useSelector } from '../../store/context';
import type { PanelSpec } from '../frame';

function Fields(): ReactElement {
  const text = useSelector(({ library, world }) => weatherAt(library, world.weather.row).text);
  return (
    <p className="line-clamp-2 font-serif text-sm leading-4" title={text}>
      {text}
    </p>
  );
}

export const weatherPanel: PanelSpec = {
  name: 'Weather',
  position: 5,
  width: 13,
  Fields,
  roll: { title: 'Fresh weather', run: (store) => store.play(roll(WEATHER, {})) },
  action: { label: 'Shift', title: 'Shift the weather on 2d4', run: (store) => store.play(shiftWeather) },
};
