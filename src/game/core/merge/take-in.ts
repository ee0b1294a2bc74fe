import type { Move, MoveContext } from '../move-context';
import { isDiceOrPicture, type Change, type Records } from '../record-kinds';
import { repairOrphans } from '../repair';
import type { Campaign, CampaignId, Entry } from '../schemas';
import { FIRST_CAMPAIGN } from '../start-play';
import type { Backup } from './backup';
import { eraseCampaign } from './campaign-data';
import { merge, type MergeOptions } from './merge';
import { announceSplits } from './splits';

// These are the ways in which records that were made elsewhere come in.

type Lists = { [Name in 'campaigns' | 'sessions' | 'things']: readonly Records[Name][] };

/** Returns the only campaign, if it is the one made on a first visit and is still unused. */
function unusedIn(
  { campaigns, sessions, things }: Lists,
  hasEntries: (id: CampaignId) => boolean,
): Campaign | undefined {
  const [first] = campaigns;
  const own = [...campaigns, ...sessions];
  const isBlank =
    own.length === 2 && things.length === 0 && own.every(({ stamps }) => Object.keys(stamps).length === 0);
  return isBlank && first?.name === FIRST_CAMPAIGN && first.lostBefore === undefined && !hasEntries(first.id)
    ? first
    : undefined;
}

/** Returns the campaign of a backup that was played last. */
export function latestIn({ entries, campaigns }: Backup): Campaign | undefined {
  const newest = entries.reduce((a, b) => (a && a.created > b.created ? a : b), entries[0]);
  return campaigns.find(({ id }) => id === newest?.campaign) ?? campaigns[0];
}

/** Merges a backup. A campaign that either side made only for a first visit gives way to the other side's. */
export function takeIn(context: MoveContext, backup: Backup, options: MergeOptions = {}): void {
  const { records } = context;
  const campaigns = records.list('campaigns');
  const ours = unusedIn(
    { campaigns, sessions: records.list('sessions'), things: records.list('things') },
    (id) => records.projection(id).recent.length > 0,
  );
  const theirs = unusedIn(backup, () => backup.entries.length > 0);
  const skipsTheirs = theirs && !ours && campaigns.some(({ id }) => !options.deletedAt?.has(id));
  merge(context, skipsTheirs ? { ...backup, campaigns: [], sessions: [] } : backup, options);
  const latest = latestIn(backup);
  if (
    ours &&
    latest &&
    context.get('campaigns', latest.id) &&
    !backup.campaigns.some(({ id }) => id === ours.id)
  ) {
    eraseCampaign(context, ours.id);
    context.outcome.opens = latest.id;
  }

  const written = context.changes.flatMap(({ store, after }) =>
    store === 'entries' && after ? [after as Entry] : [],
  );
  repairOrphans(context, [...backup.campaigns.flatMap(({ id }) => records.history(id)), ...written]);
}

/** Merges what the disk or an earlier memory holds, and speaks only if that parts two lines of play. */
export const takeInUnasked =
  (backup: Backup, options?: MergeOptions): Move =>
  (context) => {
    takeIn(context, backup, options);
    announceSplits(context);
  };

/** Writes changes that follow on from the stored records, exactly as they were made elsewhere. */
export const copyChanges =
  (changes: Change[]): Move =>
  (context) => {
    const entryIds = changes.filter(({ store }) => store === 'entries').map(({ id }) => id);
    context.records.expect('entries', entryIds);
    for (const { store, id, after } of changes) {
      context.write(store, id, isDiceOrPicture(store) ? undefined : context.get(store, id), after);
    }
    announceSplits(context);
  };
