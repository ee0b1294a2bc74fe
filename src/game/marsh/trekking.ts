import { travelDayOf } from '../../engine/common';
import type { TravelInputs, Trek, TrekInputs } from '../../engine/marsh';
import {
  hasArrived,
  isSameHex,
  legUnderfoot,
  underfoot,
  type Hex,
  type Leg,
  type Route,
} from '../../engine/region';
import { defineRoll, revealing, type EntryId, type Fact, type Move, type View } from '../core';
import { prisonersOf } from '../fight';
import { outdoorsOf, partyBelow, rosterOf, type Journey } from '../party';
import { hexName, hexNow, marshMapOf, nameOfHex, recordOnMap } from '../region';
import { addedOnLegs } from './added';
import { reckonedHex } from './legs';
import { MARCH, metIn, type Staying } from './march-rolls';
import { landmarksOn, passedBetween, withPassed, type Landmark } from './passing';
import { astrayOn, bearingsHere } from './planning';
import { milesOn } from './state';
import { trekDisplay, type Wayfaring } from './trek-text';

interface TrekExtras extends Staying {
  believed?: Hex;
  goal?: string;
  /** This says how a lost party that has no route finds its bearings where it is. */
  bearings?: string;
  /** The party has already made this many miles on this travel day. */
  milesEarlier?: number;
  /** This is the travel day. It is set only on the day's first march, which is when the party eats. */
  day?: number;
  food?: { rations: number; mouths: number };
  landmarks?: Landmark[];
}

export const mouthsOf = (view: View): number =>
  view.campaign.mouths ?? (rosterOf(view).living.length || 1) + prisonersOf(view.world).length;

/** A warning comes while there is still this many days' food. */
const LOW_DAYS = 2;

/** Returns the legs that the party has finished or begun. */
const legsBehind = (route: Route): Leg[] => route.legs.slice(0, underfoot(route).leg + 1);

/** Names the hex where a journey has ended. It has the goal's name only if the party is really there. */
function nameOfEnd(last: Leg, { route, goal }: TrekInputs & TrekExtras): string | undefined {
  const end = reckonedHex(last);
  return isSameHex(last.hex, reckonedHex(route?.legs.at(-1))) ? goal : end && hexName(end);
}

function wayfaringOf(
  { route, miles, foraged = 0, hasHalted }: Trek,
  inputs: TrekInputs & TrekExtras,
): Wayfaring {
  const { food, stays, cutOffBy, hex, believed, bearings, milesEarlier = 0 } = inputs;
  const behind = route ? legsBehind(route) : [];
  const last = behind.at(-1);
  const walked = inputs.route ? behind.slice(legUnderfoot(inputs.route)) : [];
  const rations = food && Math.max(0, food.rations - food.mouths + foraged);
  const isLow = (left: number, days: number): boolean => left < (days + 1) * (food?.mouths ?? 1);
  return {
    ...(last?.hex
      ? { hex: last.hex, believed: last.meant }
      : { hex, believed: bearings ? undefined : believed }),
    stays,
    cutOffBy,
    goal: hasHalted
      ? inputs.landmarks?.find((place) => isSameHex(place.hex, inputs.haltIn))?.name
      : last?.hex && route && hasArrived(route)
        ? nameOfEnd(last, inputs)
        : undefined,
    hasHalted,
    bearings: walked.findLast((leg) => leg.bearings)?.bearings?.how ?? bearings,
    willStray: route?.legs.slice(behind.length).some((leg) => leg.strays),
    milesToday: milesEarlier + miles,
    // `isLow` stops a journey, so it is set only when food first runs low and when it runs out.
    food:
      food && rations !== undefined
        ? {
            ...food,
            rations,
            isLow:
              (isLow(rations, LOW_DAYS) && !isLow(food.rations, LOW_DAYS)) ||
              (rations === 0 && food.rations > 0),
          }
        : undefined,
  };
}

function factsOf(trek: Trek, inputs: TrekInputs & TrekExtras, { hex, believed, goal }: Wayfaring): Fact[] {
  const { route, encounter, foraged = 0 } = trek;
  const facts: Fact[] = [];
  if (inputs.day !== undefined) facts.push({ is: 'setOut', day: inputs.day });
  if (inputs.food) facts.push({ is: 'ate', rations: inputs.food.mouths - foraged });
  if (hex && route?.legs[0]?.hex) {
    const through = legsBehind(route)
      .slice(inputs.route?.leg)
      .flatMap((leg) => (leg.hex ? [leg.hex] : []));
    facts.push({ is: 'at', hex, believed, through });
  } else if (hex && inputs.bearings) facts.push({ is: 'at', hex });
  if (encounter) facts.push(...metIn(hex, encounter));
  else if (hex && goal) facts.push({ is: 'here', hex });
  return facts;
}

/** Moves the party out of a ward or a dungeon, and reveals `entry` to the players. */
const comeOutdoors =
  (entry: EntryId): Move =>
  (context) =>
    void recordOnMap(context, 'putting the party outdoors', { is: 'below' }, ...revealing(context, entry));

/** Rolls a march that also tracks the party's hex or its food. It never runs past the next morning. */
export const TREK = defineRoll<'trek', Pick<TravelInputs, 'until'>, TrekExtras>({
  roller: 'trek',
  inputs(context, { until }) {
    const { world, campaign } = context;
    const inputs = MARCH.inputs(context, { until: until === 'period' ? until : 'day' });
    const { route } = inputs;
    const map = marshMapOf(context);
    const end = reckonedHex(route?.legs.at(-1));
    const day = travelDayOf(world.clock.time);
    const isMorning = world.marsh.setOutDay !== day && inputs.stays !== 'elsewhere';
    const marches = isMorning && world.marsh.marching !== 'camped';
    const mayStray = campaign.getsLost && !rosterOf(context).able.some(({ record }) => record.guides);
    const food =
      isMorning && world.marsh.food !== undefined
        ? { rations: world.marsh.food, mouths: mouthsOf(context) }
        : undefined;
    const astray = route && marches && mayStray ? astrayOn(context, route as Journey) : undefined;
    const ways = [route?.legs, astray?.left, astray?.right];
    return {
      ...inputs,
      ...(route &&
        astray && {
          added: addedOnLegs(
            context,
            ways.flatMap((legs = []) => legs.slice(underfoot(route).leg)),
          ),
        }),
      hex: hexNow(context),
      believed: outdoorsOf(world).believed,
      goal: map && end && (nameOfHex(context, map, end) ?? hexName(end)),
      bearings: inputs.stays && inputs.stays !== 'elsewhere' ? bearingsHere(context) : undefined,
      milesEarlier: milesOn(world.marsh, day),
      day: isMorning ? day : undefined,
      food,
      forages: food && marches && inputs.terrain !== 'ocean',
      astray,
      landmarks:
        route &&
        landmarksOn(
          context,
          ways.map((legs = []) => legs.slice(route.leg)),
        ),
    };
  },
  effects(trek, inputs, displayContext) {
    const march = MARCH.effects(trek, inputs, displayContext);
    const way = wayfaringOf(trek, inputs);
    const places = (
      inputs.route && trek.route ? passedBetween(inputs.route, trek.route, inputs.landmarks) : []
    ).filter(({ hex }) => !trek.hasHalted || !isSameHex(hex, inputs.haltIn));
    const passed: Fact[] = places.length > 0 ? [{ is: 'passed', places }] : [];
    return {
      ...march,
      ...(trek.hasHalted && { time: trek.time }),
      display: withPassed(trekDisplay(march.display, trek, way), places),
      facts: [...(march.facts ?? []), ...factsOf(trek, inputs, way), ...passed],
      quiet: way.food?.isLow || way.bearings || trek.hasHalted ? undefined : march.quiet,
    };
  },
  afterRoll(context, { id }, { stays, hex }) {
    if (stays !== 'elsewhere' || !hex) return;
    const where = partyBelow(context.world) ? 'below ground' : 'in the city';
    context.tell(`The party is ${where}, so this roll has moved nobody.`, {
      label: `Put the party outdoors in ${hexName(hex)}`,
      move: comeOutdoors(id),
    });
  },
  refresh: (inputs, world) =>
    inputs.route?.legs[0]?.hex ? inputs : (MARCH.refresh?.(inputs, world) ?? inputs),
});

/** Tests whether a march must use `TREK`, because the party is on the map or its food is tracked. */
export const isTrek = (view: View): boolean =>
  hexNow(view) !== undefined || view.world.marsh.food !== undefined;
