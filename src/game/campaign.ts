import type { Party, Switches } from '../engine/common';
import type { Pace } from '../engine/region';
import type { RecordReader } from './books';
import { byAge, isLive, type Campaign, type CampaignEntity, type Session } from './records/schemas';
import type { World } from './world';

export interface Company {
  records: RecordReader;
  world: Pick<World, 'conditions'>;
  campaign: Campaign;
}

/** By a list of things, and then by campaign and kind. A long campaign has thousands, and each roll asks for a few. */
const sorted = new WeakMap<readonly CampaignEntity[], Map<string, CampaignEntity[]>>();

/** Oldest first, in a list of the caller's own. */
export function entitiesOfKind<Kind extends CampaignEntity['is']>(
  things: readonly CampaignEntity[],
  campaign: string,
  kind: Kind,
): CampaignEntity<Kind>[] {
  const [known, key] = [sorted.get(things) ?? new Map<string, CampaignEntity[]>(), `${campaign} ${kind}`];
  const found =
    known.get(key) ??
    things.filter((thing) => thing.is === kind && thing.campaign === campaign && isLive(thing)).sort(byAge);
  sorted.set(things, known.set(key, found));
  return found.slice() as CampaignEntity<Kind>[];
}

export const livingAmong = (
  things: readonly CampaignEntity[],
  { world, campaign }: Omit<Company, 'records'>,
): CampaignEntity<'member'>[] =>
  entitiesOfKind(things, campaign.id, 'member').filter(({ id }) => world.conditions.get(id) !== 'slain');

export const livingMembers = (company: Company): CampaignEntity<'member'>[] =>
  livingAmong(company.records.list('things'), company);

export const sessionsOf = (sessions: readonly Session[], campaign: string): Session[] =>
  sessions.filter((session) => session.campaign === campaign && isLive(session)).sort(byAge);

/** The last two sessions are read as the page opens, and all before them is a checkpoint. */
export const horizonOf = (records: RecordReader, campaign: string): number =>
  sessionsOf(records.list('sessions'), campaign).slice(1).at(-2)?.created ?? 0;

/** A campaign's settings, as rollers take them. */
export interface Settings {
  party: Party;
  switches: Switches;
  pace: Partial<Pace>;
}

export function settingsOf(campaign: Campaign, things: readonly CampaignEntity[]): Settings {
  const { move, charisma, outsiders, weapons, guide, paceDivisor, hexMiles, marches } = campaign;
  const { strictChance, gemGroups, copperPerGold, boggedDown, dailyWeather } = campaign;
  const members = entitiesOfKind(things, campaign.id, 'member').map(({ name, ac }) => ({ name, ac }));
  return {
    party: { move, charisma, outsiders, weapons, guide, members },
    switches: { strictChance, gemGroups, copperPerGold, boggedDown, dailyWeather },
    pace: { paceDivisor, hexMiles, marches },
  };
}
