import type { ReactElement } from 'react';
import { weatherAt } from '../../engine/weather/weather';
import { roll } from '../../store/rolling';
import { getState, libraryOf, useCampaign, useLibrary } from '../../store/state';
import type { PanelSpec } from '../panel';

function Fields(): ReactElement {
  const library = useLibrary();
  const { row, text, heavy } = weatherAt(library, useCampaign().world.weather);
  return (
    <>
      <p className="line-clamp-4 font-serif leading-[1.125rem]">
        <b className="text-accent mr-1 font-semibold">{row}</b> {text}
      </p>
      {heavy && <p className="hint">Travel multiplier −{library.rules('marsh').slowing}</p>}
    </>
  );
}

const shift = (): Promise<unknown> =>
  roll('rollWeather', ({ world }) => ({ from: weatherAt(libraryOf(getState()), world.weather).row }));

export const weather: PanelSpec = {
  name: 'Weather',
  width: 9.5,
  Fields,
  roll: { title: 'Fresh weather', run: () => roll('rollWeather', () => ({})) },
  actions: [{ label: 'Shift', title: 'Shift the weather on 2d4', run: shift }],
};
