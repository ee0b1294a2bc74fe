export { calendarScreen } from './feature';
