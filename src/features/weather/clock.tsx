import { useState, type ReactElement } from 'react';
import { DAY, dayOf, HOUR, hourOf } from '../../engine/common';
import { clockTime } from '../../game/core';
import { setClock, SETTING_BACK } from '../../game/weather';
import { useStore, useWorld } from '../../store/context';
import type { Store } from '../../store/store';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NumberField, Select } from '../../ui/fields';
import { Form } from '../../ui/form';
import { readNumber } from '../../ui/numbers';
import { closeDialog } from '../frame';

const DAYS = { least: 1, most: 99_999 };
const MINUTES = { least: 0, most: 59 };
const HOURS = Array.from({ length: 24 }, (_, hour) => [hour, clockTime(hour * HOUR)] as const);

function goTo(store: Store, to: number): void {
  void store.play(setClock(to));
  closeDialog(store);
}

export function Clock(): ReactElement {
  const store = useStore();
  const { time } = useWorld().clock;
  const [typedDay, setDay] = useState(`${dayOf(time)}`);
  const [hour, setHour] = useState(hourOf(time));
  const [typedMinute, setMinute] = useState(`${time % HOUR}`);
  const [day, minute] = [readNumber(typedDay, DAYS), readNumber(typedMinute, MINUTES)];
  const to = day && minute !== undefined ? (day - 1) * DAY + hour * HOUR + minute : undefined;
  const morning = (Math.floor((time - 6 * HOUR) / DAY) + 1) * DAY + 6 * HOUR;
  return (
    <Dialog title="Game clock" onClose={() => closeDialog(store)}>
      <Form className="row gap-x-4" onSend={() => to !== undefined && goTo(store, to)}>
        <NumberField label="Day" bounds={DAYS} value={typedDay} onChange={setDay} />
        <Select label="Hour" value={hour} options={HOURS} onChange={setHour} />
        <NumberField label="Minute" bounds={MINUTES} value={typedMinute} onChange={setMinute} />
        <Button type="submit" look="main">
          Set the clock
        </Button>
      </Form>
      <div className="row my-3">
        <Button onClick={() => goTo(store, time + HOUR)}>An hour later</Button>
        <Button onClick={() => goTo(store, morning)}>Next morning</Button>
      </div>
      <p className="hint">
        {to !== undefined && to < time
          ? `That is earlier than now. ${SETTING_BACK}`
          : 'The weather moves on with the clock. No encounter is checked for the time skipped.'}
      </p>
    </Dialog>
  );
}
