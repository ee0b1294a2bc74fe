import { readDated } from '../../import/pages/dates';
import { withoutPageLinks } from '../../import/pages/links';
import { withBody } from '../../import/pages/front-matter';
import { changePage, pageToChange } from '../binder';
import {
  checkedText,
  dayAndTime,
  type Entry,
  type Move,
  type MoveContext,
  type MoveDefinition,
  type World,
} from '../core';
import type { DatedEvent } from './event-state';
import { scheduleWords, settingDisplay, typedDate } from './event-text';
import { nextDue, scheduleOf, timeAfter } from './occurrences';
import { eventsOnPages, forgetEvent } from './page-events';

// These moves set, change and call off events.

export const SETTING: MoveDefinition = {
  name: 'setEvent',
  currentDisplay({ id, display }, { world }) {
    const event = world.events.typed.get(id);
    if (!event) return display;
    const now = settingDisplay(event, timeAfter(event, event.since) ?? event.first);
    return event.isCalledOff ? { ...now, place: `${now.place} (called off)` } : now;
  },
};

/** Returns the event that an entry set, if it is still to come, with the time at which it is next due. */
export function eventToCome(
  world: World,
  { id }: Pick<Entry, 'id'>,
): (DatedEvent & { due: number }) | undefined {
  const event = world.events.typed.get(id);
  const due = event && !event.isCalledOff ? nextDue(world, event) : undefined;
  return event && due !== undefined ? { ...event, due } : undefined;
}

function eventTyped({ world }: MoveContext, typed: string): [event: Omit<DatedEvent, 'id'>, due: number] {
  const dated = readDated(checkedText('note', typed));
  if (!dated) throw new Error('Write an event as “day 12: the flood” or “in 3 days: plate is ready”.');
  if ('fault' in dated) throw new RangeError(dated.fault);
  const schedule = scheduleOf(dated.when, world.clock.time);
  const due = timeAfter(schedule, world.clock.time);
  if (due === undefined) throw new RangeError(`${dayAndTime(schedule.first)} has passed.`);
  return [{ text: dated.text, ...schedule }, due];
}

/** Sets an event from text such as "in 3 days: plate is ready". */
export const addEvent =
  (typed: string): Move =>
  (context) => {
    const [event, due] = eventTyped(context, typed);
    const display = settingDisplay(event, due);
    context.setUndoLabel(`setting the event “${withoutPageLinks(event.text)}”`);
    context.present(
      context.log({ move: SETTING.name, aside: true, display, facts: [{ is: 'eventSet', ...event }] }),
    );
  };

/** Writes an event that is to come as the text that would set it, which `changeEvent` takes. */
export const asTyped = (event: DatedEvent & { due: number }): string =>
  `${typedDate(event.due, event)}: ${event.text}`;

/** Gives a typed event other words, or another date. */
export const changeEvent =
  (id: string, typed: string): Move =>
  (context) => {
    if (!context.world.events.typed.has(id)) throw new Error('That event has been deleted.');
    const [event, due] = eventTyped(context, typed);
    context.setUndoLabel('the change to an event');
    context.logHidden('changeEvent', 'Event', 'the change to it', {
      is: 'eventChanged',
      event: id,
      ...event,
    });
    context.tell(`The event is set for ${scheduleWords(due, event.everyDays)}.`);
  };

/** Strikes out a line's words, and leaves the mark of its list. */
const struckOut = (line: string): string =>
  line.replace(/^(\s*(?:(?:[-*+]|\d+[.)])\s+(?:\[ \]\s+)?)?)(.*?)(\s*(?:(?:%%|<!--).*)?)$/s, '$1~~$2~~$3');

function strikeOutLine(context: MoveContext, page: string, index: number): void {
  const { body, name } = pageToChange(context, page);
  const lines = body.split(/(\r\n?|\n)/).map((part, at) => (at === index * 2 ? struckOut(part) : part));
  changePage(page, (text) => withBody(text, lines.join('')))(context);
  context.tell(`The event is called off, and its line on ${name} is struck out.`);
}

/** Calls off an event, or ends one that repeats. */
export const callOffEvent =
  (id: string): Move =>
  (context) => {
    const onPage = eventsOnPages(context).find((event) => event.id === id);
    const event = onPage ?? eventToCome(context.world, { id });
    if (!event) return context.tell('That event is no longer to come.');
    const words = `calling off “${withoutPageLinks(event.text)}”`;
    context.setUndoLabel(words);
    if (onPage) return strikeOutLine(context, onPage.page, onPage.index);
    context.logHidden('callOffEvent', 'Event', words, { is: 'eventCalledOff', event: id });
    context.tell('The event is called off. Undo brings it back.');
  };

/** Makes a line such as "in 3 days: …" count from today, as if it had just been written. */
export const countFromToday =
  (id: string): Move =>
  (context) => {
    context.setUndoLabel('counting an event from today');
    forgetEvent(context, id);
  };
