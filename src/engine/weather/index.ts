export { passTime, type Passing, type Shift, type WeatherNow } from './pass-time';
export { WEATHER_ROLLERS } from './rollers';
export { rollWeather, weatherAt, type Weather } from './weather';
