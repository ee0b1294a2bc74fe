import { useMemo } from 'react';
import { create } from 'zustand';
import { counted, joined, miles } from '../../display/words';
import { DAY, HOUR, travelDayOf } from '../../engine/common';
import { fairArrival, isSameHex, labelOf, paceOf, type Hex, type Route } from '../../engine/region';
import { sum } from '../../engine/treasure';
import { goHome, planJourney, travelTo } from '../../game/marsh/journeys';
import { travelOn } from '../../game/marsh/marching';
import { mouthsOf } from '../../game/marsh/trekking';
import { memo } from '../../game/memo';
import { underWay } from '../../game/moves/marsh';
import type { World } from '../../game/world';
import type { State } from '../../store/state';
import { showSubject, subjectIn } from '../places/show';
import { getPref, getState, play, usePref, useStore } from '../store';

// The journey that is being thought of. Nothing of it is stored until the party sets out.

/** "0906", or "9 6". */
export function hexFrom(typed = ''): Hex | undefined {
  const [, column, row] =
    /^\s*(\d\d)(\d\d)\s*$/.exec(typed) ?? /^\s*(\d\d?)[\s.,]+(\d\d?)\s*$/.exec(typed) ?? [];
  return column && row ? [Number(column), Number(row)] : undefined;
}

export const showHex = (hex: Hex): void => showSubject('hex', labelOf(hex));

export function useSelectedHex(): Hex | undefined {
  const label = useStore(({ selected }) => subjectIn('hex', selected));
  return useMemo(() => hexFrom(label), [label]);
}

interface Planning {
  waypoints: Hex[];
  /** Takes the next hex that is chosen, as a pin that is being moved does. */
  asking?: { words: string; take: (hex: Hex) => unknown };
}

export const usePlanning = create<Planning>(() => ({ waypoints: [] }));

export const toggleWaypoint = (hex: Hex): void =>
  usePlanning.setState(({ waypoints }) => {
    const others = waypoints.filter((other) => !isSameHex(other, hex));
    return { waypoints: others.length < waypoints.length ? others : [...waypoints, hex] };
  });

export const BY_BOAT = 'byBoat';

/** Reading the hex that the party is in does not change its plans. */
const stopsFor = ({ hex, believed = hex }: World, waypoints: Hex[], goal?: Hex): Hex[] =>
  goal && !isSameHex(goal, waypoints.at(-1) ?? believed) ? [...waypoints, goal] : waypoints;

/** The map and the hex's account both ask for it. `things` holds the map. */
const plannedRoute = memo(
  (
    records: State['records'],
    campaign: State['campaign'],
    library: State['library'],
    world: World,
    settings: State['settings'],
    things: readonly unknown[],
    goal: string | undefined,
    waypoints: Hex[],
    byBoat: boolean,
  ): Route | string | undefined => {
    const stops = stopsFor(world, waypoints, hexFrom(goal));
    if (stops.length === 0 || things.length === 0) return underWay(world);
    const legs = planJourney({ records, campaign, library, world, settings }, stops, byBoat);
    return typeof legs === 'string' ? legs : { legs, leg: 0, miles: 0 };
  },
);

/** The route to the chosen hex, or why there is none; failing those, what is left of the journey under way. */
export function usePlannedRoute(): Route | string | undefined {
  const { records, campaign, library, world, settings, selected } = useStore((state) => state);
  const { waypoints } = usePlanning();
  const [byBoat] = usePref<boolean>(BY_BOAT, false);
  const [things, goal] = [records.list('things'), subjectIn('hex', selected)];
  return plannedRoute(records, campaign, library, world, settings, things, goal, waypoints, byBoat);
}

/** To the chosen hex by its waypoints; with none, on along the journey under way. */
export function travel(): Promise<void> {
  const stops = stopsFor(
    getState().world,
    usePlanning.getState().waypoints,
    hexFrom(subjectIn('hex', getState().selected)),
  );
  usePlanning.setState({ waypoints: [] });
  return play(stops.length > 0 ? travelTo(stops, getPref(BY_BOAT, false)) : travelOn);
}

export function travelHome(): Promise<void> {
  usePlanning.setState({ waypoints: [] });
  return play(goHome(getPref(BY_BOAT, false)));
}

/** "30 miles, about 3 days; 12 rations, and the party has 8". */
export function routeWords(state: State, route: Route): string {
  const { library, world, settings } = state;
  const { time, food, setOutDay } = world;
  const hexes = sum(route.legs.slice(route.leg).map((leg) => leg.hexes));
  const distance = miles(hexes * paceOf(library, settings).hexMiles - route.miles);
  const marching = world.marching === 'camped' ? 'usual' : world.marching;
  const arrival = fairArrival(library, route, time, { ...settings, marching });
  if (arrival === undefined) return `${distance}; at this pace the party never arrives`;
  const takes =
    arrival - time < DAY / 2
      ? counted(Math.ceil((arrival - time) / HOUR), 'hour')
      : counted(travelDayOf(arrival - 1) - travelDayOf(time) + 1, 'day');
  const meals =
    travelDayOf(Math.max(time, arrival - 1)) - travelDayOf(time) + Number(setOutDay !== travelDayOf(time));
  const rations = meals * mouthsOf(state);
  const lack = food !== undefined && food < rations && `but the party has only ${food}`;
  return `${distance}, about ${takes}; ${joined([counted(rations, 'ration'), lack])}`;
}
