import { dayOf, periodName } from '../../engine/common';
import type { Encounter } from '../../engine/encounter';
import type { Stretch, Travel, TravelInputs } from '../../engine/marsh';
import { hasArrived, type Ground, type Speed } from '../../engine/region';
import {
  capital,
  clockTime,
  counted,
  dayAndTime,
  joined,
  listed,
  lowerFirst,
  miles,
  span,
  type Display,
  type DisplayContext,
  type Line,
} from '../core';
import { encounterDisplay, shortly } from '../encounter';
import { groundName } from '../region';
import { shiftLines } from '../weather';

export const paceName = ({ miles: distance, times }: Speed): string =>
  times === 0
    ? 'bogged down'
    : joined([`${counted(distance, 'mile')} in 6 hours`, times !== undefined && `(terrain ×${times})`], ' ');

/** Returns one line for each day of a march. With `isSaid`, the headline already gives miles and hours. */
function marchLines(all: Stretch[], isSaid: boolean): Line[] {
  const stretches = all.filter(({ from, to, crossed }) => to > from || crossed);
  const days = [...new Set(stretches.map(({ from }) => dayOf(from)))];
  return days.map((day) => {
    const part = stretches.filter(({ from }) => dayOf(from) === day);
    const marched = part.filter(({ speeds }) => speeds.length > 0);
    const made = marched.reduce((sum, stretch) => sum + stretch.miles, 0);
    const crossed = part.some((stretch) => stretch.crossed) && 'a river crossed';
    const [first, last] = [marched[0], marched.at(-1)];
    const march = first && last ? joined([miles(made), span(first.from, last.to), crossed]) : 'In camp';
    const paces = marched.flatMap(({ speeds, weather }) =>
      speeds.map(
        (speed) => `${paceName(speed)}${weather.heavy && speed.times !== undefined ? ' in heavy rain' : ''}`,
      ),
    );
    const pace = [...new Set(paces)].join(', ');
    const sky = lowerFirst((first ?? part[0])?.weather.text ?? '');
    const atSea = marched.some(({ ground }) => ground.terrain === 'ocean');
    const rulings = first
      ? [atSea ? 'S8' : 'S7', 'M1', ...(marched.some(({ weather }) => weather.heavy) ? ['M2'] : [])]
      : [];
    const line = { path: `_day-${day}`, rulings };
    if (isSaid && days.length === 1) {
      return {
        ...line,
        label: 'Travel',
        fleeting: true,
        text: capital(joined([pace, crossed, sky], '; ')),
        player: capital(joined([crossed, sky], '; ')),
      };
    }
    const label = days.length > 1 ? `Day ${day}` : 'So far';
    return { ...line, label, text: march, detail: joined([pace, sky], ' · '), player: `${march}; ${sky}` };
  });
}

const CHECKS: Record<Stretch['check'], string> = {
  quiet: 'quiet',
  done: 'already checked',
  past: 'quiet, since the hour rolled for an encounter had gone by',
  later: 'quiet, since the party arrives before the hour rolled for an encounter',
  due: 'quiet so far, but an encounter is still to come',
  encounter: 'an encounter',
};

function checkLine(stretches: Stretch[], met: boolean): Line {
  const [path = '', ...otherPaths] = stretches.flatMap((stretch) =>
    ['check', 'hour', 'reroll/check', 'reroll/hour'].map((name) => `${stretch.path}/${name}`),
  );
  const quiet = stretches.filter(({ check }) => check === 'quiet');
  const named =
    quiet.length > 2
      ? counted(quiet.length, 'quiet period')
      : quiet.length && `${listed(quiet.map(({ from }) => periodName(from)))} quiet`;
  const others = stretches
    .filter(({ check }) => check !== 'quiet')
    .map(
      ({ from, to, check }) =>
        `${periodName(from)}: ${CHECKS[check]}${check === 'encounter' ? ` at ${clockTime(to)}` : ''}`,
    );
  const line: Line = {
    path,
    otherPaths,
    label: 'Checks',
    text: capital(joined([named, ...others], '; ')),
    rulings: ['M14'],
    fleeting: true,
  };
  return met ? line : { ...line, minor: true };
}

/** Shows the referee an encounter that the party avoided with its guide's daily reroll (M4). */
const avoidedLine = (avoided: Encounter): Line => ({
  path: avoided.at,
  label: 'Avoided',
  text: shortly(avoided),
  detail: 'by the daily reroll that a Beastial or Slayer gives',
  rulings: ['M4'],
});

function madeWords(travel: Travel): string {
  const speeds = travel.stretches.flatMap((stretch) => stretch.speeds);
  if (speeds.length === 0) return 'in camp';
  return speeds.every(({ times }) => times === 0) ? 'bogged down' : miles(travel.miles);
}

/** Says how far a march came, such as "6 miles since 6 am". */
function madeSince(travel: Travel): string {
  const from = travel.stretches[0]?.from ?? travel.time;
  return `${madeWords(travel)} since ${dayOf(travel.time) === dayOf(from) ? clockTime(from) : dayAndTime(from)}`;
}

export function travelDisplay(travel: Travel, inputs: TravelInputs, displayContext: DisplayContext): Display {
  const { stretches, encounter, route, time } = travel;
  const last = stretches.at(-1);
  const place = groundName(last?.ground ?? inputs);
  const lines = [
    ...marchLines(stretches, !encounter),
    checkLine(stretches, encounter !== undefined),
    ...stretches.flatMap(({ avoided }) => (avoided ? [avoidedLine(avoided)] : [])),
    ...shiftLines(stretches.flatMap(({ shifts }) => shifts)),
  ];
  if (encounter) return encounterDisplay(displayContext.library, encounter, 'marsh', place, lines);
  const headline =
    route && hasArrived(route)
      ? `Arrived: ${madeSince(travel)}`
      : `Quiet: ${madeWords(travel)}, ${span(inputs.time, time)}`;
  return {
    panel: 'marsh',
    place,
    headline,
    players: { place, headline, starts: 'seen' },
    lines,
  };
}

export const marshDisplay = (encounter: Encounter, ground: Ground, { library }: DisplayContext): Display =>
  encounterDisplay(library, encounter, 'marsh', groundName(ground));
