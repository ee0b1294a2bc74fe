export { weatherFeature } from './feature';
export { setClock, shiftWeather, WEATHER } from './moves';
export { circumstances, timePassed } from './passing-time';
export { SETTING_BACK, shiftLines } from './weather-text';
