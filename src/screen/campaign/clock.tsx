import { useState, type ReactElement } from 'react';
import { SETTING_BACK } from '../../display/weather';
import { clockTime } from '../../display/words';
import { DAY, dayOf, HOUR, hourOf } from '../../engine/common';
import { setClock } from '../../game/moves/weather';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NumberField, Select } from '../../ui/fields';
import { Form } from '../../ui/form';
import { readNumber } from '../../ui/numbers';
import { closeDialog } from '../dialogs';
import { play, useWorld } from '../store';

const DAYS = { least: 1, most: 99_999 };
const MINUTES = { least: 0, most: 59 };
const HOURS = Array.from({ length: 24 }, (_, hour) => [hour, clockTime(hour * HOUR)] as const);

function goTo(to: number): void {
  void play(setClock(to));
  closeDialog();
}

export function Clock(): ReactElement {
  const { time } = useWorld();
  const [typedDay, setDay] = useState(`${dayOf(time)}`);
  const [hour, setHour] = useState(hourOf(time));
  const [typedMinute, setMinute] = useState(`${time % HOUR}`);
  const [day, minute] = [readNumber(typedDay, DAYS), readNumber(typedMinute, MINUTES)];
  const to = day && minute !== undefined ? (day - 1) * DAY + hour * HOUR + minute : undefined;
  const morning = (Math.floor((time - 6 * HOUR) / DAY) + 1) * DAY + 6 * HOUR;
  return (
    <Dialog title="Game clock" onClose={closeDialog}>
      <Form className="row gap-x-4" onSend={() => to !== undefined && goTo(to)}>
        <NumberField label="Day" bounds={DAYS} value={typedDay} onChange={setDay} />
        <Select label="Hour" value={hour} options={HOURS} onChange={setHour} />
        <NumberField label="Minute" bounds={MINUTES} value={typedMinute} onChange={setMinute} />
        <Button type="submit" look="main">
          Set the clock
        </Button>
      </Form>
      <div className="row my-3">
        <Button onClick={() => goTo(time + HOUR)}>An hour later</Button>
        <Button onClick={() => goTo(morning)}>Next morning</Button>
      </div>
      <p className="hint">
        {to !== undefined && to < time
          ? `That is earlier than now. ${SETTING_BACK}`
          : 'The weather moves on with the clock. No encounter is checked for the time skipped.'}
      </p>
    </Dialog>
  );
}
