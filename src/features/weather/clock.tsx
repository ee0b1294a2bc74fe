import { useState, type ReactElement } from 'react';
import { DAY, dayOf, HOUR, hourOf } from '../../engine/common';
import { LAST_DAY, readClockDay } from '../../game/calendar';
import { clockTime, dateOf, dayName } from '../../game/core';
import { setClock, SETTING_BACK } from '../../game/weather';
import { useCampaign, useStore, useView } from '../../store/context';
import type { Store } from '../../store/store';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NumberField, Select, TextBox } from '../../ui/fields';
import { Form } from '../../ui/form';
import { readNumber } from '../../ui/numbers';
import { closeDialog, Slot } from '../frame';

const DAYS = { least: 1, most: LAST_DAY };
const MINUTES = { least: 0, most: 59 };
const HOURS = Array.from({ length: 24 }, (_, hour) => [hour, clockTime(hour * HOUR)] as const);

function goTo(store: Store, to: number): void {
  void store.play(setClock(to));
  closeDialog(store);
}

function SetClock(): ReactElement {
  const store = useStore();
  const view = useView();
  const { time } = view.world.clock;
  const [typedDay, setDay] = useState(view.campaign.calendar ? dateOf(view, time) : `${dayOf(time)}`);
  const [hour, setHour] = useState(hourOf(time));
  const [typedMinute, setMinute] = useState(`${time % HOUR}`);
  const date = view.campaign.calendar && readClockDay(view, typedDay, dayOf(time));
  const [day, minute] = [date ? date.day : readNumber(typedDay, DAYS), readNumber(typedMinute, MINUTES)];
  const to = day && minute !== undefined ? (day - 1) * DAY + hour * HOUR + minute : undefined;
  const morning = (Math.floor((time - 6 * HOUR) / DAY) + 1) * DAY + 6 * HOUR;
  return (
    <>
      <Form className="row gap-x-4" onSend={() => to !== undefined && goTo(store, to)}>
        {date ? (
          <label className="inline-flex items-center gap-1.5 text-sm">
            Day{' '}
            <TextBox label="Day" className="w-40" aria-invalid={!day} value={typedDay} onChange={setDay} />
          </label>
        ) : (
          <NumberField label="Day" bounds={DAYS} value={typedDay} onChange={setDay} />
        )}
        <Select label="Hour" value={hour} options={HOURS} onChange={setHour} />
        <NumberField label="Minute" bounds={MINUTES} value={typedMinute} onChange={setMinute} />
        <Button type="submit" look="main">
          Set the clock
        </Button>
      </Form>
      {date && (
        <p role="status" className={`mt-1 ${date.problem ? 'fault' : 'hint'}`}>
          {date.day === undefined
            ? date.problem
            : `${dayName(view, date.day)} is day ${date.day} of the campaign.`}
        </p>
      )}
      <div className="row my-3">
        <Button onClick={() => goTo(store, time + HOUR)}>An hour later</Button>
        <Button onClick={() => goTo(store, morning)}>Next morning</Button>
      </div>
      <p className="hint">
        {to !== undefined && to < time
          ? `That is earlier than now. ${SETTING_BACK}`
          : 'The weather moves on with the clock. No encounter is checked for the time skipped.'}
      </p>
    </>
  );
}

export function Clock(): ReactElement {
  const store = useStore();
  const { calendar } = useCampaign();
  return (
    <Dialog title="Game clock" onClose={() => closeDialog(store)}>
      {/* The date that was typed means something else once the months have changed. */}
      <SetClock key={JSON.stringify(calendar)} />
      <Slot name="clock" />
    </Dialog>
  );
}
