import { passTime } from './pass-time';
import { rollWeather } from './weather';

export const WEATHER_ROLLERS = { rollWeather, passTime };
