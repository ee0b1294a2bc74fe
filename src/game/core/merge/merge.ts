import { idFrom } from '../ids';
import { setAsLoser } from '../losers';
import type { MoveContext } from '../move-context';
import { recordKindOf } from '../record-kinds';
import type { CampaignId } from '../schemas';
import type { Backup } from './backup';
import {
  campaignsIn,
  emptyCampaignData,
  fullyRead,
  storedCampaign,
  writeCampaign,
  type CampaignData,
} from './campaign-data';
import { mergeCampaign } from './merge-campaign';
import { nameLines } from './naming';
import { copiedCampaign, movingTo } from './new-ids';

/** Merges the records that belong to no campaign. */
function mergeShared(context: MoveContext, backup: Backup, campaigns: CampaignData[]): void {
  const versions = backup.versions.filter(({ id }) => !campaigns.some((data) => data.versions.has(id)));
  const shared = { ...backup, versions };
  for (const store of ['tables', 'creatures', 'versions', 'aside'] as const) {
    for (const there of shared[store]) {
      const here = context.get(store, there.id);
      const { kept, lost } = here
        ? recordKindOf(context.game, store).merged(here, there)
        : { kept: there, lost: [] };
      if (kept !== here) context.write(store, there.id, here, kept);
      for (const loser of lost) setAsLoser(context, store, there.id, loser);
    }
  }
}

function isChangedSince({ campaign, sessions, things, entries }: CampaignData, time: number): boolean {
  const edited = [...(campaign ? [campaign] : []), ...sessions.values(), ...things.values()];
  return (
    [...entries.values()].some(({ stamp }) => stamp > time) ||
    edited.some(({ stamps }) => Object.values(stamps).some((stamp) => stamp > time))
  );
}

/**
 * Merges a backup into the stored records. No stamp comes from the clock, so merging twice or in the other
 * direction gives the same result. A campaign in `deletedAt` goes, unless it was changed after that time.
 */
export function merge(
  context: MoveContext,
  backup: Backup,
  deletedAt: ReadonlyMap<CampaignId, number> = new Map(),
): void {
  const theirs = campaignsIn(context.game, backup);
  mergeShared(context, backup, theirs);

  const isDeleted = (data: CampaignData): boolean =>
    deletedAt.has(data.id) && !isChangedSince(data, deletedAt.get(data.id) ?? 0);
  const merged = new Map<CampaignId, CampaignData>();
  for (const id of deletedAt.keys())
    if (context.records.get('campaigns', id) && isDeleted(storedCampaign(context, id)))
      merged.set(id, emptyCampaignData(id));

  // A line of play that is set apart joins the queue, since it may have been set apart before.
  const queue = theirs.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const splits: [CampaignId, CampaignId][] = [];
  for (const there of queue) {
    if (isDeleted(there)) continue;
    const here = merged.get(there.id) ?? storedCampaign(context, there.id);
    const { kept, apart } = mergeCampaign(context, here, there, backup);
    merged.set(there.id, kept);
    if (!apart) continue;
    // No line goes back to a campaign that it has just been parted from, or the queue might never end.
    const parted = new Set([there.id, ...splits.map(([from]) => from)]);
    let { key } = apart;
    while (parted.has(movingTo(key)(there.id))) key = idFrom(key);
    const copy = copiedCampaign(fullyRead(context, apart.data), key);
    splits.push([there.id, copy.id]);
    queue.push(copy);
  }

  const known = [...context.records.list('campaigns'), ...backup.campaigns];
  const newSplits = splits.filter(([, to]) => !known.some(({ id }) => id === to));
  nameLines(context, merged, newSplits);
  for (const [id, data] of merged) writeCampaign(context, storedCampaign(context, id), data);
}
