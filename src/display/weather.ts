import type { InputsOf } from '../engine/rollers';
import type { Passing, Shift } from '../engine/weather/pass-time';
import type { Weather } from '../engine/weather/weather';
import type { Draft, Line } from './form';
import { clockTime, dayAndTime, small } from './words';

/** What the weather did while time passed. */
export function shiftLines(shifts: Shift[]): Line[] {
  const [first, ...rest] = shifts;
  if (!first) return [];
  const when = rest.length > 3 ? dayAndTime : clockTime;
  const changes = shifts
    .filter(({ changed }) => changed)
    .map(({ time, text }) => `From ${when(time)}: ${small(text)}`);
  const line: Line = {
    path: first.path,
    also: rest.map(({ path }) => path),
    label: 'Weather',
    text: 'No change',
    minor: true,
  };
  return [
    changes.length
      ? { ...line, text: changes.join('. '), player: changes.join('. '), minor: undefined }
      : line,
  ];
}

export function weatherDraft({ row, text, heavy }: Weather, { from }: InputsOf<'rollWeather'>): Draft {
  const moved = from === row ? `Stays at ${row}` : `From ${from} to ${row}`;
  const lines: Line[] = [
    { path: '', label: from ? 'Shift' : 'Chart', text: from ? moved : `Row ${row}`, minor: true },
  ];
  if (heavy) lines.push({ path: '_pace', label: 'Pace', text: 'Heavy rain slows travel', rulings: ['M2'] });
  return {
    panel: 'weather',
    place: 'Weather',
    headline: text,
    players: { place: 'Weather', headline: text, starts: 'seen' },
    lines,
  };
}

export function clockDraft(passing: Passing, inputs: InputsOf<'passTime'>): Draft {
  const headline = `It is now ${dayAndTime(passing.time)}`;
  const was: Line = { path: '_was', label: 'Was', text: dayAndTime(inputs.time), minor: true };
  const lines = [was, ...shiftLines(passing.shifts).map((line) => ({ ...line, rulings: ['M16'] }))];
  return {
    panel: 'weather',
    place: 'Clock',
    headline,
    time: passing.time,
    players: { place: 'Clock', headline, starts: 'seen' },
    lines,
  };
}
