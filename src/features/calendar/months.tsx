import { useState, type ReactElement } from 'react';
import { calendarTexts, readCalendar, setCalendar } from '../../game/calendar';
import { counted, dateOf, daysIn, type Calendar } from '../../game/core';
import { useCampaign, useStore, useWorld } from '../../store/context';
import { Button } from '../../ui/button';
import { TextBox } from '../../ui/fields';
import { Form } from '../../ui/form';

function outcomeOf(calendar: Calendar | undefined, time: number): string {
  const today = `Today is ${dateOf({ campaign: { calendar } }, time)}.`;
  if (!calendar) return `With no months, days are counted. ${today}`;
  const { months } = calendar;
  return `A year has ${counted(months.length, 'month')} and ${counted(daysIn(months), 'day')}. ${today}`;
}

/** Lets the referee name the months. It stays folded until it is asked for. */
export function Months(): ReactElement {
  const [store, { calendar: saved }, { clock }] = [useStore(), useCampaign(), useWorld()];
  const [[months, firstDate], setTexts] = useState(calendarTexts(saved));
  const { calendar, problem } = readCalendar(months, firstDate);
  const isSaved = !problem && calendarTexts(calendar).join() === calendarTexts(saved).join();
  return (
    <details className="mt-2">
      <summary className="hint cursor-pointer py-1">Name the months</summary>
      <Form className="grid gap-2" onSend={() => !problem && store.play(setCalendar(calendar))}>
        <textarea
          aria-label="Months and their lengths"
          className="input h-32 py-1"
          dir="auto"
          placeholder={'Thaw 28\nRainmonth 30\nHighsun 31'}
          value={months}
          onChange={({ target }) => setTexts([target.value, firstDate])}
        />
        <div className="row">
          <label htmlFor="first-date" className="text-sm">
            The campaign began on
          </label>
          <TextBox
            id="first-date"
            label="The campaign began on"
            className="w-40 grow"
            placeholder={`1 ${calendar?.months[0]?.name ?? 'Thaw'}, and a year if you like`}
            value={firstDate}
            onChange={(text) => setTexts([months, text])}
          />
          <Button type="submit" disabled={problem !== undefined || isSaved}>
            {isSaved && saved ? 'Saved' : 'Save the months'}
          </Button>
        </div>
        <p role="status" className={problem ? 'fault' : 'hint'}>
          {problem ?? outcomeOf(calendar, clock.time)}
        </p>
      </Form>
    </details>
  );
}
