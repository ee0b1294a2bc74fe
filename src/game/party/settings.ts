import * as z from 'zod/mini';
import { PERIOD_NAMES } from '../../engine/common';
import { classNamed } from '../../engine/party';
import { fieldsOf, type Settings, type View } from '../core';
import { rosterOf, type Member } from './roster';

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

/** Returns a member whose class brings the source's daily reroll (M4), if one is able to guide. */
export const guideByClass = (view: View): Member | undefined =>
  rosterOf(view).able.find(({ record }) => classNamed(view.library, record.class)?.guides);

export function settingsOf(view: View): Settings {
  const { campaign } = view;
  const { lines, able } = rosterOf(view);
  const members = lines
    .filter((line) => line.members.some((member) => able.includes(member)))
    .map(({ name, record: { ac, watch } }) => ({ name, ac, watch }));
  const guide = campaign.guide || guideByClass(view) !== undefined;
  return {
    party: { ...fieldsOf(partySettings, campaign), guide, members },
    switches: fieldsOf(switchSettings, campaign),
    pace: fieldsOf(paceSettings, campaign),
  };
}
