import { HOUR, hourOf, measure, PERIOD, periodOf, travelDayOf, type Stopping } from '../common';
import type { Dice } from '../dice';
import { addDetails, type Encounter, type MeetingInputs, type Setting } from '../encounter';
import type { Library } from '../library';
import {
  checkGround,
  groundOf,
  hasArrived,
  march,
  underfoot,
  type Ground,
  type Hex,
  type March,
  type Marching,
  type PaceInputs,
  type Route,
  type Speed,
} from '../region';
import { passTime, weatherAt, type Shift, type Weather, type WeatherNow } from '../weather';
import { checkPeriod, marshSetting, rollMarshEncounter, type MarshInputs } from './encounter';

/** Records the last period that was checked (M14). `due` is the time of an encounter still to come in it. */
export interface Checked {
  period: number;
  due?: number;
  crossing?: boolean;
}

export interface TravelInputs
  extends Ground, WeatherNow, Stopping, MeetingInputs, PaceInputs, Pick<MarshInputs, 'added' | 'hex'> {
  until: 'period' | 'day' | 'arrival';
  marching?: Marching;
  /** Without a route, the party travels on over the same ground and never arrives. */
  route?: Route;
  checked?: Checked;
  /** The periods in which the players had the check rolled again (M4). */
  rerolls?: number[];
}

/** The travel in one six-hour period, or in the part of it that was played. */
export interface Stretch {
  path: string;
  from: number;
  to: number;
  weather: Weather;
  ground: Ground;
  /** The speed on each leg marched. It is empty if the party was camped. */
  speeds: Speed[];
  miles: number;
  crossed: boolean;
  /**
   * The outcome of the encounter check. `done` means that the period was checked earlier, `past` that the
   * hour rolled had gone by, `later` that the party arrived before that hour, and `due` that time was stopped
   * before it.
   */
  check: 'quiet' | 'done' | 'past' | 'later' | 'due' | 'encounter';
  avoided?: Encounter;
  shifts: Shift[];
}

export interface Travel {
  stretches: Stretch[];
  miles: number;
  encounter?: Encounter;
  time: number;
  weather: number;
  checked: Checked;
  route?: Route;
}

/** One call travels for at most 30 days, which keeps its log entry to a reasonable size. */
const MOST_PERIODS = 120;

interface Outcome {
  check: Stretch['check'];
  made: March;
  checked: Checked;
  encounter?: Encounter;
  setting?: Setting;
}

const groundAfter = ({ route, ground }: March): Ground =>
  route.legs[0]?.hex ? groundOf(underfoot(route)) : ground;

const hexAfter = ({ route }: March): Hex | undefined =>
  route.legs.slice(0, underfoot(route).leg + 1).at(-1)?.hex;

/** Marches until the period ends, the party arrives, time is stopped, or the encounter comes (M14). */
function play(
  library: Library,
  dice: Dice,
  inputs: TravelInputs & { route: Route },
  earlier?: Checked,
): Outcome {
  const { time, route, stop = Infinity } = inputs;
  const period = periodOf(time);
  const { heavy } = weatherAt(library, inputs.weather);
  const whole = march(library, route, time, Math.min(stop, (period + 1) * PERIOD), heavy, inputs);
  const due = earlier ? earlier.due : checkPeriod(library, dice, time);
  const hasCrossed = ({ crossed }: March): boolean => crossed || earlier?.crossing === true;

  if (due === undefined) return { check: earlier ? 'done' : 'quiet', made: whole, checked: { period } };
  if (due + HOUR <= time) return { check: 'past', made: whole, checked: { period } };
  if (whole.until <= due) {
    const check = hasArrived(whole.route) ? 'later' : 'due';
    return { check, made: whole, checked: { period, due, crossing: hasCrossed(whole) } };
  }
  const made = march(library, route, time, Math.max(time, due), heavy, inputs);
  const { speeds } = made;
  const ground = groundAfter(made);
  const { party, pace, switches, situation, known, standings, weather } = inputs;
  const where = {
    ...ground,
    crossing: hasCrossed(made),
    camped: speeds.length === 0,
    hour: hourOf(due),
    weather,
  };
  const encounter = rollMarshEncounter(library, dice.at('encounter'), {
    ...where,
    added: inputs.added,
    hex: hexAfter(made) ?? inputs.hex,
    party,
    pace,
    switches,
    situation,
    known,
    standings,
    detailsLater: true,
  });
  return { check: 'encounter', made, checked: { period }, encounter, setting: marshSetting(where) };
}

export function travel(library: Library, dice: Dice, inputs: TravelInputs): Travel {
  const { terrain, via, rough, until, rerolls = [], stop = Infinity } = inputs;
  let { time, weather, checked = { period: -1 } } = inputs;
  let route: Route = inputs.route ?? { legs: [{ terrain, via, rough, hexes: Infinity }], leg: 0, miles: 0 };
  route.legs.forEach(checkGround);
  for (const leg of inputs.route?.legs ?? []) measure('A leg’s hexes', leg.hexes, 'of 0 or more');
  const stretches: Stretch[] = [];
  let encounter: Encounter | undefined;
  const meetings: [Dice, Outcome][] = [];
  const goesOn = (): boolean =>
    until === 'arrival'
      ? stretches.length < MOST_PERIODS
      : until === 'day' && travelDayOf(time) === travelDayOf(inputs.time);

  do {
    const at = dice.at('period').at(stretches.length + 1);
    const now = { ...inputs, time, weather, route };
    const first = play(library, at, now, checked.period === periodOf(time) ? checked : undefined);
    const avoided = rerolls.includes(periodOf(time)) ? first.encounter : undefined;
    const outcome = avoided ? play(library, at.at('reroll'), now) : first;
    meetings.push([at, first]);
    if (avoided) meetings.push([at.at('reroll'), outcome]);
    const ground = groundAfter(outcome.made);
    const { until: to, speeds, miles, crossed } = outcome.made;
    const passing = passTime(library, at, { ...now, to });
    stretches.push({
      path: at.path,
      from: time,
      to,
      weather: weatherAt(library, weather),
      ground,
      speeds,
      miles,
      crossed,
      check: outcome.check,
      ...(avoided && { avoided }),
      shifts: passing.shifts,
    });
    ({ time, weather } = passing);
    ({ checked, encounter } = outcome);
    route = outcome.made.route;
  } while (!encounter && !hasArrived(route) && time < stop && goesOn());
  for (const [at, { encounter: met, setting }] of meetings)
    if (met && setting) addDetails(library, at.at('encounter'), met, setting);

  const miles = stretches.reduce((all, stretch) => all + stretch.miles, 0);
  return {
    stretches,
    miles,
    time,
    weather,
    checked,
    ...(encounter && { encounter }),
    ...(inputs.route && { route }),
  };
}
