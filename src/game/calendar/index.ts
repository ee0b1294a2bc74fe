export { calendarFeature } from './feature';
export { comingUp, type Upcoming } from './upcoming';
