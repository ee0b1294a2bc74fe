import type { Encounter } from '../engine/encounter/encounter';
import type { InputsOf, ResultOf } from '../engine/rollers';
import { encounterDraft } from './encounter';
import type { Draft, Line } from './form';
import type { Setting } from './setting';
import { shiftLines } from './weather';
import { counted, joined, span } from './words';

interface InWard {
  ward: number;
}

export const cityDraft = (
  encounter: Encounter,
  { ward }: InWard,
  { library }: Setting,
  more?: Line[],
): Draft => encounterDraft(library, encounter, 'city', `Ward ${ward}`, more);

export function hoursDraft(
  hours: ResultOf<'spendHours'>,
  inputs: InputsOf<'spendHours'>,
  setting: Setting,
): Draft {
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
  };
  const shifts = shiftLines(hours.shifts);
  if (encounter) return { ...cityDraft(encounter, inputs, setting, [checks, ...shifts]), time };
  const [place, headline] = [
    `Ward ${inputs.ward}`,
    `${counted(spent, 'quiet hour')}, ${span(inputs.time, time)}`,
  ];
  return {
    panel: 'city',
    place,
    headline,
    players: { place, headline, starts: 'seen' },
    lines: [{ ...checks, minor: true }, ...shifts],
  };
}

export function buildingDraft({ text }: ResultOf<'rollBuilding'>, { ward }: InWard): Draft {
  const place = `Ward ${ward}, a building`;
  const lines: Line[] = [{ path: 'building', label: 'Building', text, rulings: ['C3'], minor: true }];
  return { panel: 'city', place, headline: text, players: { place, headline: text, starts: 'seen' }, lines };
}

export function patrolDraft(
  { rounds, encounter }: ResultOf<'callPatrol'>,
  inputs: InWard,
  setting: Setting,
): Draft {
  const draft = cityDraft(encounter, inputs, setting);
  const arrives: Line = { path: 'response', label: 'Arrives', text: `In ${counted(rounds, 'round')}` };
  return {
    ...draft,
    headline: `${draft.headline} arrives in ${counted(rounds, 'round')}`,
    lines: [arrives, ...draft.lines],
  };
}
