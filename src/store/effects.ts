import { plain, type Roll } from '../engine/roll';
import type { InputsOf, ResultOf, RollerName } from '../engine/rollers';
import { PERIOD, travelDayOf } from '../engine/time';
import type { World } from './records';

type Effect<Name extends RollerName> = (
  result: ResultOf<Name>,
  world: World,
  inputs: InputsOf<Name>,
) => Partial<World>;

const passed = ({ time, weather }: Pick<World, 'time' | 'weather'>): Partial<World> => ({ time, weather });

/** What each roller does to the campaign. Rollers themselves change nothing. */
const EFFECTS: { [Name in RollerName]?: Effect<Name> } = {
  rollWeather: ({ row }) => ({ weather: row }),
  passTime: passed,
  nextTurn: passed,
  spendHours: (hours) => ({ ...passed(hours), hoursLeft: hours.left || undefined }),
  travel: (travel, { journey, rerollDay }, { rerolls = [] }) => ({
    ...passed(travel),
    checked: travel.checked,
    journey: journey && { ...journey, ...travel.route },
    rerollDay: rerolls.length ? travelDayOf(Math.max(...rerolls) * PERIOD) : rerollDay,
  }),
};

export function effectOf<Name extends RollerName>(
  roll: Roll<Name>,
  before: World,
): { before: World; after: World } | undefined {
  const change = EFFECTS[roll.roller]?.(roll.result, before, roll.inputs);
  return change && { before, after: plain({ ...before, ...change }) };
}
