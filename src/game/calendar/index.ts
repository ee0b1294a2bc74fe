export { calendarFeature } from './feature';
export { comingUp, type Upcoming } from './upcoming';
export { hintsOf } from './upcoming-words';
export { calendarTexts, readCalendar, setCalendar } from './months';
export { moonAt, type Moon } from './moon';
export { LAST_DAY, readClockDay, readDate, type DateReading } from './read-date';
