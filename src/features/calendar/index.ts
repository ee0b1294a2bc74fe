export { calendarScreen } from './feature';
export { ComingUpSoon, useComingUp } from './coming-up';
export { Overview } from './overview';
export { MoonButton } from './moon-button';
export { EventRowsOf } from './event-rows';
