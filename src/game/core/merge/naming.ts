import { plain } from '../../../engine/roll';
import type { MoveContext } from '../move-context';
import type { Campaign, CampaignId } from '../schemas';
import { MOST_TEXT } from '../typed-text';
import { storedCampaign, type CampaignData } from './campaign-data';
import { headOf } from './new-ids';
import { lineOf } from './splits';

// Of two lines of play, the one that is further on has the campaign's name. The stamps follow from the
// records alone, so two machines that find the same split agree on it.

type Merged = Map<CampaignId, CampaignData>;

function nameOfOtherLine(name: string, campaigns: Campaign[]): string {
  for (let number = 2; ; number++) {
    const ending = ` (line ${number})`;
    const other = name.replace(/ \(line \d+\)$/, '').slice(0, MOST_TEXT.name - ending.length) + ending;
    if (!campaigns.some((campaign) => campaign.name === other)) return other;
  }
}

function renamed(
  campaign: Campaign,
  name: string,
  otherLineOf: CampaignId | undefined,
  stamp: number,
): Campaign {
  const stamps = { ...campaign.stamps, name: stamp, otherLineOf: stamp };
  const marks = Object.entries(campaign.undos ?? {}).filter(([field]) => field !== 'name');
  const undos = marks.length > 0 ? Object.fromEntries(marks) : undefined;
  return plain({ ...campaign, name, otherLineOf, stamps, undos });
}

/** Returns every campaign as the merge leaves it, in the order of their ids. */
const campaignsAfter = ({ records }: MoveContext, merged: Merged): Campaign[] =>
  [...new Set([...records.list('campaigns').map(({ id }) => id), ...merged.keys()])]
    .sort()
    .flatMap((id) => (merged.has(id) ? merged.get(id)?.campaign : records.get('campaigns', id)) ?? []);

function namePair(context: MoveContext, merged: Merged, pair: CampaignId[]): void {
  const [main, other] = pair
    .toSorted()
    .map((id) => merged.get(id) ?? storedCampaign(context, id))
    .flatMap((data) =>
      data.campaign ? { data, ...lineOf(context.game, data.campaign, data.entries.values()) } : [],
    )
    .sort((a, b) => b.time - a.time || b.length - a.length);
  if (!main || !other) return;
  const { id, name } = main.campaign;
  const stamp = Math.max(0, ...[main, other].flatMap(({ campaign }) => Object.values(campaign.stamps))) + 1;
  const otherName = nameOfOtherLine(name, campaignsAfter(context, merged));
  merged.set(id, { ...main.data, campaign: renamed(main.campaign, name, undefined, stamp) });
  merged.set(other.data.id, { ...other.data, campaign: renamed(other.campaign, otherName, id, stamp) });
}

/** Finds two lines of one campaign that have one name, as they can after each side has made a split of its own. */
function namesakes(campaigns: Campaign[]): CampaignId[] | undefined {
  for (const { id, name } of campaigns) {
    const twin = campaigns.find(
      (other) => other.id !== id && headOf(other.id) === headOf(id) && other.name === name,
    );
    if (twin) return [id, twin.id];
  }
  return undefined;
}

/** Names the lines of each new split in `merged`, and any others that would share a name. */
export function nameLines(context: MoveContext, merged: Merged, newSplits: CampaignId[][]): void {
  for (const pair of newSplits) namePair(context, merged, pair);
  for (let pair; (pair = namesakes(campaignsAfter(context, merged)));) namePair(context, merged, pair);
}
