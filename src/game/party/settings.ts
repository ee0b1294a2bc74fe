import * as z from 'zod/mini';
import { PERIOD_NAMES } from '../../engine/common';
import type { Library } from '../../engine/library';
import { classNamed } from '../../engine/party';
import { fieldsOf, type Settings, type View } from '../core';
import { ableLines, rosterOf, type Member, type Roster } from './roster';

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
export const guideByClass = (library: Library, { able }: Roster): Member | undefined =>
  able.find(({ record }) => classNamed(library, record.class)?.guides);

export function settingsOf(view: View): Settings {
  const { campaign } = view;
  const roster = rosterOf(view);
  const members = ableLines(roster).map(({ name, record: { ac, watch } }) => ({ name, ac, watch }));
  const guide = campaign.guide || guideByClass(view.library, roster) !== undefined;
  return {
    party: { ...fieldsOf(partySettings, campaign), guide, members },
    switches: fieldsOf(switchSettings, campaign),
    pace: fieldsOf(paceSettings, campaign),
  };
}
