import { idFrom } from '../ids';
import type { MoveContext } from '../move-context';
import type { Records } from '../record-kinds';
import type { Backup } from './backup';
import type { CampaignData } from './campaign-data';
import { actsOnlyIn, byTime, sameActs, type Act } from './compare-play';
import { withGapsFilled, withLostBefore } from './gaps';
import { headOf } from './new-ids';
import { unite, withAliases } from './unite';

/** Is one of two lines of play that cannot be merged. */
export interface Contender {
  data: CampaignData;
  /** This is the real time of its first act that differs from the other's. */
  at: number;
  /** Its ids as a campaign of its own come from this. It follows from that act, so later play does not change it. */
  key: string;
}

export interface Conflict {
  ours: Contender;
  theirs: Contender;
}

/** `partKey` is given if one file of several can be neither merged nor compared. All its files then go apart. */
export type CampaignMerge = { united: CampaignData } | { conflict: Conflict } | { partKey: string };

export type ChangedIds = Record<'here' | 'there', ReadonlySet<string>>;

/** Tests whether any of these ids is that of a record in either copy of a campaign. */
const touches = (ids: ReadonlySet<string>, ...copies: CampaignData[]): boolean =>
  copies.some(({ id, sessions, things, entries, versions, rolls, pictures }) =>
    [...ids].some(
      (one) =>
        one === id || [sessions, things, entries, versions, rolls, pictures].some((all) => all.has(one)),
    ),
  );

interface Side {
  data: CampaignData;
  acts: Act[];
}

/** Returns a side without the acts that the other side did too, and with references to the other's instead. */
function withoutTwins(context: MoveContext, data: CampaignData, twins: Map<string, string>): CampaignData {
  const others = <Value>(all: Map<string, Value>): Map<string, Value> =>
    new Map([...all].filter(([id]) => !twins.has(id)));
  return withAliases(context, { ...data, entries: others(data.entries), rolls: others(data.rolls) }, twins);
}

/** Tests whether `one` has more acts than `other`, or as many and acted first. */
function leads(one: Side, other: Side): boolean {
  const [first, second] = [one.acts[0], other.acts[0]];
  return (other.acts.length - one.acts.length || (first && second ? byTime(first, second) : 0)) <= 0;
}

const contender = (data: CampaignData, { entry, at }: Act): Contender => ({
  data,
  at,
  key: idFrom(headOf(entry.id), at),
});

/** Returns a test for the entries that one side is known to have, but that could not be read or are in another file. */
function isWithheld(
  aside: readonly Records['aside'][],
  inOtherFiles: string[] = [],
): (entry: { id: string }) => boolean {
  const unreadable = aside.flatMap(({ store, value }) =>
    store === 'entries' ? String((Object(value) as { id?: unknown }).id) : [],
  );
  const heads = new Set([...unreadable, ...inOtherFiles].map(headOf));
  return ({ id }) => heads.has(headOf(id));
}

/** Tests whether a file is one of several, and the others have entries that are not here in any campaign. */
export function lacksOtherFiles({ records }: MoveContext, { part }: Backup): boolean {
  if (!part?.entryIds) return false;
  const isHere = isWithheld(records.list('aside'), [...records.idsOf('entries')]);
  return part.entryIds.some((id) => !isHere({ id }));
}

/** Merges two copies of one campaign, unless they have been played on differently. */
export function mergeCampaign(
  context: MoveContext,
  stored: CampaignData,
  incoming: CampaignData,
  { made, part, aside }: Backup,
  changedIds?: ChangedIds,
): CampaignMerge {
  const { game, records } = context;
  const here = withGapsFilled(stored, incoming, isWithheld(records.list('aside')));
  const there = withGapsFilled(incoming, stored, isWithheld(aside, part?.entryIds));
  const lostBefore = here.campaign?.lostBefore ?? there.campaign?.lostBefore;
  const union = (one: CampaignData, other: CampaignData): CampaignMerge => ({
    united: withLostBefore(unite(context, one, other), lostBefore),
  });
  if (changedIds && !touches(changedIds.there, here, there)) return { united: here };
  if (changedIds && !touches(changedIds.here, here, there)) return { united: there };
  if (part && !part.entryIds) return union(here, there);

  const ours: Side = { data: here, acts: actsOnlyIn(game, here, there) };
  const theirs: Side = { data: there, acts: actsOnlyIn(game, there, here) };
  // One file of several cannot show all that its side has done, so anything new in any of them may be play.
  if (ours.acts.length > 0 && part?.entryIds?.some((id) => !records.idsOf('entries').has(id)))
    return { partKey: idFrom(made) };

  const weLead = leads(ours, theirs);
  const twins = weLead ? sameActs(ours.acts, theirs.acts) : sameActs(theirs.acts, ours.acts);
  const [ourNext, theirNext] = [ours.acts[twins.size], theirs.acts[twins.size]];
  if (ourNext && theirNext)
    return { conflict: { ours: contender(here, ourNext), theirs: contender(there, theirNext) } };
  return weLead
    ? union(here, withoutTwins(context, there, twins))
    : union(withoutTwins(context, here, twins), there);
}
