import {
  besideStep,
  findRoute,
  isSameHex,
  legsAlong,
  stepGround,
  type Hex,
  type Leg,
  type Side,
  type RouteStep,
} from '../../engine/region';
import type { ViewWithSettings } from '../core';
import { hexName, type MarshMap } from '../region';
import { shifted, type BearingsAt } from './straying';

// These functions work out the legs that a party will really walk on the map, whether or not it is lost.

/** Holds what a route is planned from: the party's `hex`, the hex that it `thinks` that is, and its means. */
export interface RouteStart {
  view: ViewWithSettings;
  map: MarshMap;
  hex: Hex;
  thinks: Hex;
  byBoat: boolean;
  bearingsAt: BearingsAt;
}

/** Returns the hex in which the party believes that a leg ends. */
export const reckonedHex = (leg: Leg | undefined): Hex | undefined => leg?.meant ?? leg?.hex;

/** Returns the steps that the party means to take when it walks these legs, which end its journey. */
export function stepsOf(legs: Leg[]): RouteStep[] {
  const steps: RouteStep[] = [];
  for (const leg of legs) {
    if (leg.bearings) return [...steps, ...leg.bearings.planned];
    const hex = reckonedHex(leg);
    if (hex && !leg.crossing) steps.push({ hex, isStop: leg.isWaypoint });
  }
  return steps.map((step, index) => (index === steps.length - 1 ? { ...step, isStop: true } : step));
}

/** Returns the quickest steps through `stops`, or a message that says why there are none. */
function stepsThrough({ view, map, thinks, byBoat }: RouteStart, stops: Hex[]): RouteStep[] | string {
  const steps: RouteStep[] = [];
  for (const to of stops) {
    const from = steps.at(-1)?.hex ?? thinks;
    const way = findRoute(view.library, map.region, { ...view.settings, from, to, byBoat });
    if (!way) return `There is no way to ${hexName(to)}${byBoat ? '' : ' on foot. Try by boat'}.`;
    steps.push(...way.slice(1).map((hex) => ({ hex, isStop: isSameHex(hex, to) || undefined })));
  }
  return steps;
}

/** Returns the legs from the `hex` in which a party finds its bearings. It rejoins its plan at the next stop. */
function legsOnward(start: RouteStart, hex: Hex, planned: RouteStep[]): Leg[] | string {
  const found = { ...start, hex, thinks: hex };
  const stop = planned.findIndex(({ isStop }) => isStop);
  const steps = stepsThrough(found, [(planned[stop] as RouteStep).hex]);
  return typeof steps === 'string' ? steps : legsWalked(found, [...steps, ...planned.slice(stop + 1)]);
}

/**
 * Returns the legs that the party walks when it means to take `steps`, having first strayed to any `side`.
 * From the hex in which a lost party finds its bearings, they follow the true way.
 */
export function legsWalked(start: RouteStart, steps: RouteStep[], side?: Side): Leg[] | string {
  const { map, byBoat, bearingsAt } = start;
  const aim = steps[0]?.hex;
  if (!aim) return [];
  const ahead = shifted(aim, start.thinks, start.hex);
  const first = side ? besideStep(start.hex, ahead, side) : ahead;
  const legs: Leg[] = [];
  for (const [index, step] of steps.entries()) {
    const [hex, next] = [shifted(step.hex, aim, first), steps[index + 1]?.hex];
    const how = bearingsAt(hex, step.hex, next);
    const bearings = how && { how, planned: steps.slice(index) };
    const meant = !bearings && !isSameHex(hex, step.hex) && { meant: step.hex };
    const notes = {
      ...(index === 0 && side && { strays: side }),
      ...(bearings ? { bearings } : step.isStop && next && { isWaypoint: true }),
    };
    for (const leg of legsAlong(map.region, [legs.at(-1)?.hex ?? start.hex, hex], byBoat))
      legs.push({ ...leg, ...meant, ...(!leg.crossing && notes) });
    if (!bearings) continue;
    const onward = legsOnward(start, hex, bearings.planned);
    return typeof onward === 'string' ? onward : [...legs, ...onward];
  }
  return legs;
}

/** Tests whether the first of `steps` can go astray to one side. By road or water it never does (S82). */
export function canStray({ map, hex, thinks, byBoat }: RouteStart, [step]: RouteStep[], side: Side): boolean {
  if (!step) return false;
  const ahead = shifted(step.hex, thinks, hex);
  const ground = stepGround(map.region, hex, ahead, byBoat);
  if (!ground || ground.via || ground.terrain === 'ocean') return false;
  return stepGround(map.region, hex, besideStep(hex, ahead, side), byBoat) !== undefined;
}

/**
 * Returns the legs of the party's `own` hex and then those through `stops`, or a message that says why there
 * are none. A lost party may find its bearings in its own hex. Otherwise it strays to any `side`, if it can.
 */
export function legsThrough(start: RouteStart, own: Leg[], stops: Hex[], side?: Side): Leg[] | string {
  const { hex, thinks, bearingsAt } = start;
  const steps = stepsThrough(start, stops);
  const how = bearingsAt(hex, thinks, typeof steps === 'string' ? undefined : steps[0]?.hex);
  if (how) {
    const bearings = { how, planned: stops.map((stop) => ({ hex: stop, isStop: true })) };
    const found = own.map((leg) => ({ ...leg, meant: undefined, ...(!leg.crossing && { bearings }) }));
    return legsThrough({ ...start, thinks: hex }, found, stops);
  }
  if (typeof steps === 'string') return steps;
  const legs = legsWalked(start, steps, side && canStray(start, steps, side) ? side : undefined);
  return typeof legs === 'string' ? legs : [...own, ...legs];
}
