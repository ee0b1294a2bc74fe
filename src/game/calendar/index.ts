export { calendarFeature } from './feature';
export { comingUp, type Upcoming } from './upcoming';
export { repeatWords, timeUnlessDawn } from './upcoming-words';
