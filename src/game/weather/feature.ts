import * as z from 'zod/mini';
import { createDice } from '../../engine/dice';
import { rollWeather } from '../../engine/weather';
import type { Feature } from '../core';
import { CLOCK, WEATHER } from './moves';
import { WEATHER_FACTS, type WeatherState } from './state';

const campaignFields = z.object({
  firstWeather: z.int(),
});

declare module '../core/extensions' {
  interface World {
    weather: WeatherState;
  }
  interface FactKinds extends Readonly<typeof WEATHER_FACTS> {}
  interface CampaignFields extends z.infer<typeof campaignFields> {}
}

export const weatherFeature: Feature = {
  version: 1,
  initialState: (campaign) => ({ weather: { row: campaign?.firstWeather ?? 1 } }),
  facts: WEATHER_FACTS,
  moves: [WEATHER, CLOCK],
  campaignFields: campaignFields.shape,
  // There is always weather, so the first morning's is rolled with the campaign and needs no entry.
  newCampaign: (library, id) => ({ firstWeather: rollWeather(library, createDice(id)).row }),
};
