import { hexName, trekDisplay, type Wayfaring } from '../../display/trek';
import { travelDayOf } from '../../engine/common';
import type { TravelInputs, Trek, TrekInputs } from '../../engine/marsh';
import { hasArrived, underfoot, type Hex, type Route } from '../../engine/region';
import { livingMembers, type Company } from '../campaign';
import type { Fact } from '../facts';
import { MARCH, metIn } from '../moves/marsh';
import { defineRoll, viewOf } from '../rolling';
import { marshMapOf } from './map';
import { nameOfHex } from './pins';
import { hexNow } from './standing';
import { astrayOn } from './straying';

interface Besides {
  hex?: Hex;
  believed?: Hex;
  goal?: string;
  /** It is the day's first march, and the party eats. */
  day?: number;
  food?: { rations: number; mouths: number };
}

export const mouthsOf = (company: Company): number =>
  company.campaign.mouths ?? (livingMembers(company).length || 1);

/** A warning comes while there is still this many days' food. */
const LOW_DAYS = 2;

/** The legs that the party has set foot on. */
const legsBehind = (route: Route): Route['legs'] => route.legs.slice(0, underfoot(route).leg + 1);

function wayfaringOf({ route, foraged = 0 }: Trek, inputs: Besides): Wayfaring {
  const { food } = inputs;
  const last = route && legsBehind(route).at(-1);
  const rations = food && Math.max(0, food.rations - food.mouths + foraged);
  const isLow = (left: number, days: number): boolean => left < (days + 1) * (food?.mouths ?? 1);
  return {
    ...(last?.hex ? { hex: last.hex, believed: last.meant } : { hex: inputs.hex, believed: inputs.believed }),
    goal: last?.hex && route && hasArrived(route) ? inputs.goal : undefined,
    // It stops a journey twice: as it runs low, and as it runs out.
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

function factsOf(trek: Trek, inputs: TrekInputs & Besides, { hex, believed, goal }: Wayfaring): Fact[] {
  const { route, encounter, foraged = 0 } = trek;
  const facts: Fact[] = [];
  if (inputs.day !== undefined) facts.push({ is: 'setOut', day: inputs.day });
  if (inputs.food) facts.push({ is: 'ate', rations: inputs.food.mouths - foraged });
  if (hex && route?.legs[0]?.hex) {
    const through = legsBehind(route)
      .slice(inputs.route?.leg)
      .flatMap((leg) => (leg.hex ? [leg.hex] : []));
    facts.push({ is: 'at', hex, believed, through });
  }
  if (encounter) facts.push(...metIn(hex, encounter));
  else if (hex && goal) facts.push({ is: 'here', hex });
  return facts;
}

/** A march by a party that is on the map, or whose food is counted. It never runs past the next morning. */
export const TREK = defineRoll<'trek', Pick<TravelInputs, 'until'>, Besides>({
  roller: 'trek',
  inputs(context, { until }) {
    const { world, campaign } = context;
    const inputs = MARCH.inputs(context, { until: until === 'period' ? until : 'day' });
    const { route } = inputs;
    const map = marshMapOf(context);
    const end = route?.legs.at(-1)?.meant ?? route?.legs.at(-1)?.hex;
    const day = travelDayOf(world.time);
    const isMorning = world.setOutDay !== day;
    const marches = isMorning && world.marching !== 'camped';
    const mayStray = campaign.getsLost && !livingMembers(context).some(({ guides }) => guides);
    const food =
      isMorning && world.food !== undefined ? { rations: world.food, mouths: mouthsOf(context) } : undefined;
    return {
      ...inputs,
      hex: hexNow(context),
      believed: world.believed,
      goal: map && end && (nameOfHex(viewOf(context), map, end) ?? hexName(end)),
      day: isMorning ? day : undefined,
      food,
      forages: food && marches && inputs.terrain !== 'ocean',
      astray: map && route && marches && mayStray ? astrayOn(map.region, route) : undefined,
    };
  },
  effects(trek, inputs, setting) {
    const march = MARCH.effects(trek, inputs, setting);
    const way = wayfaringOf(trek, inputs);
    return {
      ...march,
      display: trekDisplay(march.display, trek, way),
      facts: [...(march.facts ?? []), ...factsOf(trek, inputs, way)],
      quiet: way.food?.isLow ? undefined : march.quiet,
    };
  },
  refresh: (inputs, world) =>
    inputs.route?.legs[0]?.hex ? inputs : (MARCH.refresh?.(inputs, world) ?? inputs),
});
