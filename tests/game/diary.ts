import { addPage } from '../../src/game/binder';
import { addEvent } from '../../src/game/calendar';
import { pick } from './pick';

// A referee's own diary of the events that they have written. It works out when each falls from its own numbers,
// and asks the game only for the clock and the log.

export const [HOUR, DAY] = [60, 1440];

const midnight = (time) => time - (time % DAY);
const onTheClock = (minutes) => `${Math.floor(minutes / HOUR)}:${`${minutes % HOUR}`.padStart(2, '0')}`;

/** Returns the words of a date, with a function that gives its first time from the time at which it was written. */
function dateFor(now, n) {
  const [count, at] = [1 + ((n >> 4) % 3), 13 * HOUR + ((n >> 6) % 20) * 31];
  const day = midnight(now) / DAY + 1 + count;
  const minutes = 1 + ((n >> 4) % 40);
  return pick(
    [
      { words: `day ${day}`, firstFrom: () => (day - 1) * DAY + 6 * HOUR },
      { words: `day ${day}, ${onTheClock(at)}`, firstFrom: () => (day - 1) * DAY + at },
      { words: `in ${count} days`, firstFrom: (time) => midnight(time) + count * DAY + 6 * HOUR },
      { words: `in ${count} hours`, firstFrom: (time) => time + count * HOUR },
      { words: `in ${minutes} minutes`, firstFrom: (time) => time + minutes },
      {
        words: `every ${count} days`,
        firstFrom: (time) => midnight(time) + count * DAY + 6 * HOUR,
        step: count * DAY,
      },
      {
        words: `every ${count} days from day ${day}, ${onTheClock(at)}`,
        firstFrom: () => (day - 1) * DAY + at,
        step: count * DAY,
      },
    ],
    n,
  );
}

/** Writes a new event under the log or on a page, and returns the diary's note of it. */
export function writeEvent(top, n, isOnPage) {
  const now = top.world.clock.time;
  const { words, firstFrom, step } = dateFor(now, n);
  const text = `Omen${top.turns}x`;
  const line = `${words}: ${text}`;
  if (isOnPage) {
    top.play((context) => void addPage(context, `Page ${top.turns}`, `Some prose.\n\n- ${line}`));
    return { text, firstFrom, step };
  }
  top.play(addEvent(line));
  return { text, first: firstFrom(now), step, entry: top.history.at(-1).id };
}

/** A line on a page counts from the time at which the clock first leaves it. One whose date has passed is prose. */
export const withPagesDated = (events, time) =>
  events.map((event) => {
    if (event.first !== undefined) return event;
    const first = event.firstFrom(time);
    if (first > time) return { ...event, first };
    if (!event.step) return { ...event, first: Infinity };
    return { ...event, first, writtenAt: time };
  });

/** Lists the times at which an event has fallen, up to now. */
export function timesOf({ first = Infinity, step = Infinity, writtenAt = -1 }, now) {
  const times = [];
  for (let time = first; time <= now; time += step) if (time > writtenAt) times.push(time);
  return times;
}

export const isInForce = ({ deleted }) => !deleted || deleted === 'retired';
export const clockOf = (entry) => entry.facts.find(({ is }) => is === 'clock');

/** Reads the log from its start, and returns the events that have happened in the line of play that leads to now. */
export function happenedIn(history) {
  let happened = [];
  for (const entry of history.filter(isInForce)) {
    const clock = clockOf(entry);
    if (clock && clock.time < clock.from) happened = happened.filter(({ due }) => due <= clock.time);
    for (const { is, due } of entry.facts)
      if (is === 'eventFired') happened.push({ entry, text: entry.display.headline, due });
  }
  return happened;
}
