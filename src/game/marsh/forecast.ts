import { DAY, HOUR, periodName, periodOf, travelDayOf } from '../../engine/common';
import { fairArrival, paceOf, speedOn, type Leg, type Route } from '../../engine/region';
import { sum } from '../../engine/treasure';
import { weatherAt } from '../../engine/weather';
import {
  capital,
  counted,
  dateAndTime,
  figure,
  joined,
  lowerFirst,
  miles,
  type ViewWithSettings,
} from '../core';
import { groundName, groundUnderParty } from '../region';
import { isCamped } from './march-rolls';
import { paceName } from './march-text';
import { mouthsOf } from './trekking';

/** What the rest of a route takes in fair weather, if the party breaks any camp. */
interface Forecast {
  /** This is such as "5 hours" or "2 days". A part of a day counts as a whole one. */
  takes: string;
  rations: number;
  /** This is the party's food, if that is too little. */
  tooFew?: number;
}

export const NEVER_ARRIVES = 'at this pace the party never arrives';

export function forecastOf(view: ViewWithSettings, route: Route): Forecast | undefined {
  const { library, world, settings } = view;
  const { time } = world.clock;
  const { food, setOutDay } = world.marsh;
  const marching = world.marsh.marching === 'camped' ? 'usual' : world.marsh.marching;
  const arrival = fairArrival(library, route, time, { ...settings, marching });
  if (arrival === undefined) return undefined;
  const takes =
    arrival - time < DAY / 2
      ? counted(Math.max(1, Math.ceil((arrival - time) / HOUR)), 'hour')
      : counted(Math.ceil((arrival - time) / DAY), 'day');
  const meals =
    travelDayOf(Math.max(time, arrival - 1)) - travelDayOf(time) + Number(setOutDay !== travelDayOf(time));
  const rations = meals * mouthsOf(view);
  return { takes, rations, tooFew: food !== undefined && food < rations ? food : undefined };
}

/** Forecasts a route, such as "30 miles, about 3 days; 12 rations, but the party has only 8". */
export function routeWords(view: ViewWithSettings, route: Route): string {
  const hexes = sum(route.legs.slice(route.leg).map((leg) => leg.hexes));
  const distance = miles(hexes * paceOf(view.library, view.settings).hexMiles - route.miles);
  const forecast = forecastOf(view, route);
  if (!forecast) return `${distance}; ${NEVER_ARRIVES}`;
  const { takes, rations, tooFew } = forecast;
  const lack = tooFew !== undefined && `but the party has only ${tooFew}`;
  return `${distance}, about ${takes}; ${joined([counted(rations, 'ration'), lack])}`;
}

export const legName = (leg: Leg): string =>
  leg.crossing
    ? 'a river crossing'
    : `${figure(leg.hexes)} ${leg.hexes === 1 ? 'hex' : 'hexes'} of ${lowerFirst(groundName(leg))}`;

export function fairTime(view: ViewWithSettings, route: Route): string {
  const { library, world, settings } = view;
  const [{ time }, { marching }] = [world.clock, world.marsh];
  if (marching === 'camped') return 'The party is camped, and gets no nearer.';
  const arrival = fairArrival(library, route, time, { ...settings, marching });
  if (arrival === undefined) return 'At this pace the party never arrives.';
  const hours = Math.ceil((arrival - time) / HOUR);
  const [days, rest] = [Math.floor((hours * HOUR) / DAY), hours % 24];
  const takes = joined([days && counted(days, 'day'), (rest || !days) && counted(rest, 'hour')], ' ');
  return `In fair weather: ${takes}, arriving ${dateAndTime(view, arrival)}.`;
}

export function paceWords(view: ViewWithSettings): string {
  const { library, world, settings } = view;
  const [{ time }, { checked }] = [world.clock, world.marsh];
  const { heavy } = weatherAt(library, world.weather.row);
  const speed = speedOn(library, groundUnderParty(view), heavy, settings);
  const [needs, sides] = library.rules('marsh').checks[periodName(time)];
  const check = checked?.period === periodOf(time) ? 'checked' : `an encounter ${needs} in ${sides}`;
  const pace = joined([paceName(speed), heavy && speed.times !== undefined && 'in heavy rain'], ' ');
  return `${capital(periodName(time))}, ${check} · ${isCamped(view, paceOf(library, settings)) ? 'in camp' : pace}`;
}
