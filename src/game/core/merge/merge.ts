import { setAsLoser } from '../losers';
import type { MoveContext } from '../move-context';
import { recordKindOf } from '../record-kinds';
import type { CampaignId } from '../schemas';
import type { Backup } from './backup';
import { campaignsIn, emptyCampaignData, writeCampaign, type CampaignData } from './campaign-data';
import { mergeCampaign, type ChangedIds, type Conflict } from './merge-campaign';
import { MergedCampaigns, separateNames, setApart, settle, type Choice } from './parting';

/** In format 2, only a backup's first file has pictures, including those of the entries in its other files. */
function keepPicturesForOtherFiles(context: MoveContext, { part, pictures }: Backup): void {
  for (const picture of part && !part.entryIds ? pictures : [])
    if (!context.records.idsOf('pictures').has(picture.id))
      context.write('pictures', picture.id, undefined, picture);
}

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

export interface MergeOptions {
  /** A campaign in here goes, unless it was changed after that time. */
  deletedAt?: ReadonlyMap<CampaignId, number>;
  /** If the two sides once agreed, these are the ids of the records that each has written or erased since. */
  changedIds?: ChangedIds;
  /** Holds the referee's choices for campaigns that have been played on differently. */
  choices?: ReadonlyMap<CampaignId, Choice>;
}

/** A line that is set apart can meet a conflict of its own. No real history does so this many times over. */
const MOST_ROUNDS = 20;

/** Merges a backup into the stored records. Merging twice, or in the other direction, gives the same result. */
export function merge(
  context: MoveContext,
  backup: Backup,
  { deletedAt, changedIds, choices }: MergeOptions = {},
): void {
  let incoming = campaignsIn(context.game, backup).sort((a, b) => (a.id < b.id ? -1 : 1));
  mergeShared(context, backup, incoming);
  keepPicturesForOtherFiles(context, backup);

  const isDeleted = (data: CampaignData): boolean => {
    const time = deletedAt?.get(data.id);
    return time !== undefined && !isChangedSince(data, time);
  };
  const merged = new MergedCampaigns(context);
  for (const { id } of merged.list())
    if (deletedAt?.has(id) && isDeleted(merged.get(id))) merged.set(emptyCampaignData(id));

  for (let round = 0; incoming.length > 0; round++) {
    if (round === MOST_ROUNDS)
      throw new Error('These lines of play cannot be told apart, so nothing has changed.');
    const conflicts: Conflict[] = [];
    const apart: CampaignData[] = [];
    for (const data of incoming.filter((one) => !isDeleted(one))) {
      const outcome = mergeCampaign(
        context,
        merged.get(data.id),
        data,
        backup,
        round === 0 ? changedIds : undefined,
      );
      if ('united' in outcome) merged.set(outcome.united);
      else if ('conflict' in outcome) conflicts.push(outcome.conflict);
      else apart.push(setApart(context, merged, { data, key: outcome.partKey }));
    }
    // Conflicts are settled last, since each depends on what either side has set apart before.
    for (const conflict of conflicts) {
      const choice = round === 0 ? choices?.get(conflict.ours.data.id) : undefined;
      apart.push(settle(context, merged, conflict, choice));
    }
    incoming = apart;
  }
  separateNames(merged);
  for (const [id, data] of merged.changed) writeCampaign(context, merged.stored(id), data);
}
