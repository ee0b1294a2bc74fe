import { isLive, type Entry } from '../schemas';
import type { CampaignData } from './campaign-data';

// A copy of a campaign can lack entries that it is known to have had: the browser erased them, they are
// damaged, or they are in another file of the same backup. Such a gap must not be mistaken for play that
// only the other side has.

/** Returns when the entries that were erased end, unless `other` has every session that they were in. */
function stillLost(side: CampaignData, other: CampaignData): number | undefined {
  const [ours, theirs] = [side.campaign?.lostBefore, other.campaign?.lostBefore];
  if (ours === undefined || !other.campaign) return ours;
  if (theirs !== undefined) return Math.min(ours, theirs);
  const isMissing = [...side.sessions.values()].some(
    (session) => isLive(session) && session.created < ours && !other.sessions.has(session.id),
  );
  return isMissing ? ours : undefined;
}

/** Returns `side` with the entries, dice and pictures that it is missing, as far as `other` has them. */
export function withGapsFilled(
  side: CampaignData,
  other: CampaignData,
  isWithheld: (entry: Entry) => boolean,
): CampaignData {
  const [entries, rolls] = [new Map(side.entries), new Map(side.rolls)];
  const lostBefore = side.campaign?.lostBefore ?? -Infinity;
  for (const [id, entry] of other.entries) {
    if (!entries.has(id) && (entry.created < lostBefore || isWithheld(entry))) entries.set(id, entry);
    if (!rolls.has(id) && other.rolls.has(id) && entries.get(id)?.stamp === entry.stamp)
      rolls.set(id, other.rolls.get(id));
  }
  const filled = { ...side, entries, rolls, pictures: new Map([...other.pictures, ...side.pictures]) };
  return withLostBefore(filled, stillLost(side, other));
}

export function withLostBefore(data: CampaignData, lostBefore: number | undefined): CampaignData {
  if (!data.campaign || data.campaign.lostBefore === lostBefore) return data;
  const campaign = { ...data.campaign, lostBefore };
  if (lostBefore === undefined) delete campaign.lostBefore;
  return { ...data, campaign };
}
