export { calendarFeature } from './feature';
export { comingUp, type Upcoming } from './upcoming';
export { repeatWords, timeUnlessDawn } from './upcoming-words';
export { addEvent, asTyped, callOffEvent, changeEvent, countFromToday, eventToCome } from './event-moves';
export { scheduleWords, waitWords } from './event-text';
export { isEventEntry, isFiring } from './firing';
export { lastFiring, nextDue, scheduleOf, timeAfter } from './occurrences';
export { datedLinesOn, eventsOnPages, hasEventsOff, type PageEvent } from './page-events';
