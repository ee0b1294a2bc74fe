import * as z from 'zod/mini';
import { PERIOD_NAMES } from '../../engine/common';
import { fieldsOf, type Settings, type View } from '../core';
import { rosterOf } from './roster';

// The campaign's fields that every roller is given.

const positive = z.number().check(z.gt(0));

export const partySettings = {
  move: positive,
  charisma: z.int().check(z.gte(3), z.lte(18)),
  outsiders: z.boolean(),
  weapons: z.boolean(),
  guide: z.boolean(),
};

export const switchSettings = {
  strictChance: z.boolean(),
  gemGroups: z.literal([1, 5, 10]),
  copperPerGold: z.literal([50, 100]),
  boggedDown: z.boolean(),
  dailyWeather: z.boolean(),
};

export const paceSettings = {
  paceDivisor: z.optional(positive),
  hexMiles: z.optional(positive),
  marches: z.optional(z.array(z.enum(PERIOD_NAMES))),
};

export function settingsOf(view: View): Settings {
  const { campaign } = view;
  const members = rosterOf(view).able.map(({ record: { name, ac } }) => ({ name, ac }));
  return {
    party: { ...fieldsOf(partySettings, campaign), members },
    switches: fieldsOf(switchSettings, campaign),
    pace: fieldsOf(paceSettings, campaign),
  };
}
