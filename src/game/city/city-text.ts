import type { Encounter } from '../../engine/encounter';
import type { InputsOf, ResultOf } from '../../engine/rollers';
import { counted, joined, lowerFirst, span, type Display, type DisplayContext, type Line } from '../core';
import { encounterDisplay } from '../encounter';
import { shiftLines } from '../weather';

interface InWard {
  ward: number;
}

export const cityDisplay = (
  encounter: Encounter,
  { ward }: InWard,
  { library }: DisplayContext,
  more?: Line[],
): Display => encounterDisplay(library, encounter, 'city', `Ward ${ward}`, more);

export function hoursDisplay(
  hours: ResultOf<'spendHours'>,
  inputs: InputsOf<'spendHours'>,
  displayContext: DisplayContext,
): Display {
  const { encounter, spent, left, time } = hours;
  const quiet = spent - (encounter ? 1 : 0);
  const text = joined([
    quiet && counted(quiet, 'quiet hour'),
    encounter && `${quiet ? 'then an' : 'An'} encounter`,
    left && `${counted(left, 'hour')} unspent`,
  ]);
  const checks: Line = {
    path: 'hour',
    label: 'Checks',
    text,
    detail: span(inputs.time, time),
    rulings: ['C1'],
    fleeting: true,
  };
  const shifts = shiftLines(hours.shifts);
  if (encounter) return cityDisplay(encounter, inputs, displayContext, [checks, ...shifts]);
  const [place, headline] = [
    `Ward ${inputs.ward}`,
    `${spent ? counted(spent, 'quiet hour') : 'Quiet'}, ${span(inputs.time, time)}`,
  ];
  return {
    panel: 'city',
    place,
    headline,
    players: { place, headline, starts: 'seen' },
    lines: [{ ...checks, minor: true }, ...shifts],
  };
}

export function patrolDisplay(
  { rounds, encounter }: ResultOf<'callPatrol'>,
  inputs: InWard,
  displayContext: DisplayContext,
): Display {
  const display = cityDisplay(encounter, inputs, displayContext);
  const arrives: Line = {
    path: 'response',
    label: 'Arrives',
    text: `In ${counted(rounds, 'round')}`,
    minor: true,
  };
  return {
    ...display,
    headline: `${display.headline} arrives in ${counted(rounds, 'round')}`,
    lines: [arrives, ...display.lines],
  };
}

export const buildingWords = (what: string, name?: string): string =>
  name ? joined([name, lowerFirst(what)]) : what;
