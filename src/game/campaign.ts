import type { Party, Switches } from '../engine/common';
import type { Pace } from '../engine/region';
import type { Books } from './books';
import { byAge, isLive, type Campaign, type Session, type Thing } from './records/schemas';
import type { World } from './world';

export interface Company {
  books: Books;
  world: Pick<World, 'conditions'>;
  campaign: Campaign;
}

/** By a list of things, and then by campaign and kind. A long campaign has thousands, and each roll asks for a few. */
const sorted = new WeakMap<readonly Thing[], Map<string, Thing[]>>();

/** Oldest first, in a list of the caller's own. */
export function thingsOf<Kind extends Thing['is']>(
  things: readonly Thing[],
  campaign: string,
  kind: Kind,
): Thing<Kind>[] {
  const [known, key] = [sorted.get(things) ?? new Map<string, Thing[]>(), `${campaign} ${kind}`];
  const found =
    known.get(key) ??
    things.filter((thing) => thing.is === kind && thing.campaign === campaign && isLive(thing)).sort(byAge);
  sorted.set(things, known.set(key, found));
  return found.slice() as Thing<Kind>[];
}

export const livingAmong = (
  things: readonly Thing[],
  { world, campaign }: Omit<Company, 'books'>,
): Thing<'member'>[] =>
  thingsOf(things, campaign.id, 'member').filter(({ id }) => world.conditions.get(id) !== 'slain');

export const livingMembers = (company: Company): Thing<'member'>[] =>
  livingAmong(company.books.list('things'), company);

export const sessionsOf = (sessions: readonly Session[], campaign: string): Session[] =>
  sessions.filter((session) => session.campaign === campaign && isLive(session)).sort(byAge);

/** The last two sessions are read as the page opens, and all before them is a checkpoint. */
export const horizonOf = (books: Books, campaign: string): number =>
  sessionsOf(books.list('sessions'), campaign).slice(1).at(-2)?.created ?? 0;

/** A campaign's settings, as rollers take them. */
export interface Settings {
  party: Party;
  switches: Switches;
  pace: Partial<Pace>;
}

export function settingsOf(campaign: Campaign, things: readonly Thing[]): Settings {
  const { move, charisma, outsiders, weapons, guide, paceDivisor, hexMiles, marches } = campaign;
  const { strictChance, gemGroups, copperPerGold, boggedDown, dailyWeather } = campaign;
  const members = thingsOf(things, campaign.id, 'member').map(({ name, ac }) => ({ name, ac }));
  return {
    party: { move, charisma, outsiders, weapons, guide, members },
    switches: { strictChance, gemGroups, copperPerGold, boggedDown, dailyWeather },
    pace: { paceDivisor, hexMiles, marches },
  };
}
