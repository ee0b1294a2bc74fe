import type { InputsOf } from '../../engine/rollers';
import type { Passing, Shift, Weather } from '../../engine/weather';
import { clockTime, dayAndTime, lowerFirst, type Display, type Line } from '../core';

/** Returns a line that says how the weather changed while time passed. */
export function shiftLines(shifts: Shift[]): Line[] {
  const [first, ...rest] = shifts;
  if (!first) return [];
  const when = rest.length > 3 ? dayAndTime : clockTime;
  // Each day's line already gives its weather, so only the last change is reported.
  const last = shifts.findLast(({ changed }) => changed);
  const text = last && `From ${when(last.time)}: ${lowerFirst(last.text)}`;
  const line: Line = {
    path: first.path,
    otherPaths: rest.map(({ path }) => path),
    label: 'Weather',
    text: 'No change',
    fleeting: true,
    minor: true,
  };
  return [text ? { ...line, text, player: text, minor: undefined } : line];
}

export function weatherDisplay({ row, text, heavy }: Weather, { from }: InputsOf<'rollWeather'>): Display {
  const moved = from === row ? `Stays at row ${row}` : `From row ${from} to row ${row}`;
  const lines: Line[] = [
    {
      path: '',
      label: from ? 'Shift' : 'Chart',
      text: `${from ? moved : `Row ${row}`} of the weather table`,
      minor: true,
    },
  ];
  if (heavy)
    lines.push({ path: '_pace', label: 'Pace', text: 'Heavy rain slows travel on land', rulings: ['M2'] });
  return {
    panel: 'weather',
    place: 'Weather',
    headline: text,
    players: { place: 'Weather', headline: text, starts: 'seen' },
    lines,
  };
}

export const SETTING_BACK =
  'The weather, the miles made and all that is logged stay as they are. Hours and periods that are played again are checked again, and the day’s reroll returns on any day but the one on which it was last used.';

export function clockDisplay(passing: Passing, inputs: InputsOf<'passTime'>, asked?: number): Display {
  const headline = `It is now ${dayAndTime(passing.time)}`;
  const was: Line = { path: '_was', label: 'Was', text: dayAndTime(inputs.time), minor: true };
  const lines = [was, ...shiftLines(passing.shifts).map((line): Line => ({ ...line, rulings: ['M16'] }))];
  if (asked)
    lines.push({
      path: '_asked',
      label: 'Stopped',
      text: `Short of ${dayAndTime(asked)}`,
      rulings: ['S207'],
      fleeting: true,
    });
  if (passing.time < inputs.time) lines.push({ path: '_back', label: 'Set back', text: SETTING_BACK });
  return {
    panel: 'weather',
    place: 'Clock',
    headline,
    players: { place: 'Clock', headline, starts: 'seen' },
    lines,
  };
}
