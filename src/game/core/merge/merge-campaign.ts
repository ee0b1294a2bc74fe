import { idFrom } from '../ids';
import type { MoveContext } from '../move-context';
import type { Backup } from './backup';
import type { CampaignData } from './campaign-data';
import { actsOnlyIn, byTime, sameActs, type Act } from './compare-play';
import { withGapsFilled, withLostBefore } from './gaps';
import { headOf } from './new-ids';
import { unite, withAliases } from './unite';

export interface CampaignMerge {
  kept: CampaignData;
  /** This line of play cannot be merged with the one that is kept. Its ids as a campaign come from `key`. */
  apart?: { data: CampaignData; key: string };
}

interface Side {
  data: CampaignData;
  acts: Act[];
}

function united(context: MoveContext, here: CampaignData, there: CampaignData): CampaignMerge {
  const lostBefore = here.campaign?.lostBefore ?? there.campaign?.lostBefore;
  return { kept: withLostBefore(unite(context, here, there), lostBefore) };
}

/** Returns a side without the acts that the other side did too, and with references to the other's instead. */
function withoutTwins(context: MoveContext, data: CampaignData, twins: Map<string, string>): CampaignData {
  const others = <Value>(all: Map<string, Value>): Map<string, Value> =>
    new Map([...all].filter(([id]) => !twins.has(id)));
  return withAliases(context, { ...data, entries: others(data.entries), rolls: others(data.rolls) }, twins);
}

/** Returns the side with more acts, or else the one that acted first, and then the other. */
function inOrder(one: Side, other: Side): [Side, Side] {
  const [first, second] = [one.acts[0], other.acts[0]];
  const order = other.acts.length - one.acts.length || (first && second ? byTime(first, second) : 0);
  return order <= 0 ? [one, other] : [other, one];
}

/**
 * Merges two copies of one campaign, unless they have been played on differently. The line that parted from
 * the other first then keeps the id, a rule that gives the same answer however much more either is played.
 */
export function mergeCampaign(
  context: MoveContext,
  ours: CampaignData,
  theirs: CampaignData,
  { made, part }: Pick<Backup, 'made' | 'part'>,
): CampaignMerge {
  const { game, records } = context;
  const listed = new Set(part?.entryIds?.map(headOf));
  const here = withGapsFilled(ours, theirs);
  const there = withGapsFilled(theirs, ours, ({ id }) => listed.has(headOf(id)));
  if (part && !part.entryIds) return united(context, here, there);

  const sides = [
    { data: here, acts: actsOnlyIn(game, here, there) },
    { data: there, acts: actsOnlyIn(game, there, here) },
  ] as const;
  // One file of several cannot show all that its side has done, so anything new in any of them may be play.
  if (sides[0].acts.length > 0 && part?.entryIds?.some((id) => !records.idsOf('entries').has(id)))
    return { kept: ours, apart: { data: theirs, key: idFrom(made) } };

  const [leader, follower] = inOrder(...sides);
  const twins = sameActs(leader.acts, follower.acts);
  const [led, followed] = [leader.acts[twins.size], follower.acts[twins.size]];
  if (!led || !followed) {
    const rest = withoutTwins(context, follower.data, twins);
    return leader.data === here ? united(context, here, rest) : united(context, rest, there);
  }
  const [stays, leaves, act] =
    byTime(led, followed) < 0 ? [leader, follower, followed] : [follower, leader, led];
  return { kept: stays.data, apart: { data: leaves.data, key: idFrom(headOf(act.entry.id), act.at) } };
}
