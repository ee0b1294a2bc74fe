import { losingVersion } from '../losers';
import type { Version } from '../schemas';
import { byId, type CampaignData } from './campaign-data';

// Every id of a campaign is a UUID, or starts with one, as in "<entry> pile gold".

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** These fields hold the referee's words, or name something outside the campaign, so they never change. */
const LEFT_ALONE = new Set(
  `name note text headline brief label detail player place recap manner want title what why data
  class condition face look tells watch goal secret aloud markdown other
  lookalikes teller appearance told one many plural powers people about trouble elder
  wants signs setback resources resource gains called inNews rivalName news
  rivalLoses table row rows pinned formerNames otherLineOf`.split(/\s+/),
);

export type IdChange = (uuid: string) => string;

/** Returns a copy of a record in which every id, and every reference to one, has been changed. */
export function withChangedIds<Value>(value: Value, change: IdChange): Value {
  const inText = (text: string): string => (text.search(UUID) === 0 ? text.replace(UUID, change) : text);
  if (typeof value === 'string') return inText(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => withChangedIds(item, change)) as Value;
  if (!value || typeof value !== 'object') return value;
  const isText = (part: unknown): boolean => [part].flat().every((item) => typeof item === 'string');
  return Object.fromEntries(
    Object.entries(value).map(([key, part]: [string, unknown]) => [
      inText(key),
      LEFT_ALONE.has(key) && isText(part) ? part : withChangedIds(part, change),
    ]),
  ) as Value;
}

/** Changes the ids throughout a campaign, whose dice and pictures must have been read. */
export function campaignWithChangedIds(data: CampaignData, change: IdChange): CampaignData {
  const changed = <Value extends { id: string }>(all: Map<string, Value | undefined>): Map<string, Value> =>
    byId([...all.values()].flatMap((record) => (record ? [withChangedIds(record, change)] : [])));
  const rolls = changed(new Map([...data.rolls].filter(([id]) => !data.versions.has(id))));
  // A version's id comes from its content, so it is worked out again.
  const versions = [...data.versions.values()].map(({ id, store, of, field, value }): Version => {
    const loser = { field, value: field ? value : withChangedIds(value, change) };
    const [version, dice] = [losingVersion(store, withChangedIds(of, change), loser), data.rolls.get(id)];
    if (dice) rolls.set(version.id, { ...withChangedIds(dice, change), id: version.id });
    return version;
  });
  return {
    id: withChangedIds(data.id, change),
    campaign: withChangedIds(data.campaign, change),
    sessions: changed(data.sessions),
    things: changed(data.things),
    entries: changed(data.entries),
    pictures: changed(data.pictures),
    versions: byId(versions),
    rolls,
  };
}

const HEAD = '00000000-0000-0000-'.length;

/** Returns the first half of a UUID, which is the same in every campaign that a record is copied to. */
export const headOf = (id: string): string => id.slice(0, HEAD);

/**
 * Gives every id the second half of `key`. Records keep their order, and two machines that copy the same
 * records with the same key make the same campaign.
 */
export const movingTo =
  (key: string): IdChange =>
  (uuid) =>
    headOf(uuid) + key.slice(HEAD);

/** Copies a campaign as a campaign of its own, which shares no record with it. */
export function copiedCampaign(data: CampaignData, key: string): CampaignData {
  const ids = [data.id, ...data.sessions.keys(), ...data.things.keys(), ...data.entries.keys()];
  const odd = ids.find((id) => id.search(UUID) !== 0);
  if (odd !== undefined)
    throw new Error(`Two lines of play cannot be kept apart, because the id “${odd}” is not a UUID.`);
  return campaignWithChangedIds(data, movingTo(key));
}
