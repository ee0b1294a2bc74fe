import {
  announceSplits,
  campaignsIn,
  canonical,
  counted,
  isLive,
  joined,
  latestIn,
  lineAfterChanges,
  openCampaign,
  repairOrphans,
  setApartBy,
  splitsIn,
  storedCampaign,
  takeIn,
  writeCampaign,
  type Backup,
  type Campaign,
  type CampaignId,
  type Change,
  type Choice,
  type Entry,
  type Move,
  type MoveContext,
  type Records,
  type Split,
  type StoreName,
} from '../core';

const changesIn = <Name extends StoreName>(
  changes: Change[],
  name: Name,
): { before?: Records[Name]; after: Records[Name] }[] =>
  changes.filter(({ store, after }) => store === name && after) as never;

/** What a merge did to the entries that the log shows. */
interface Tally {
  added: number;
  replaced: number;
  deleted: number;
  /** Counts the versions of any record that lost the merge. */
  others: number;
}

const isShown = (entry?: Entry): boolean => entry !== undefined && isLive(entry) && !entry.hidden;

const NOTHING: Tally = { added: 0, replaced: 0, deleted: 0, others: 0 };

/** Counts what some changes did, on top of what a backup's earlier files did. */
function tallyOf(changes: Change[], earlier = NOTHING): Tally {
  const entries = changesIn(changes, 'entries');
  const count = (test: (before: Entry | undefined, after: Entry) => boolean): number =>
    entries.filter(({ before, after }) => test(before, after)).length;
  // An act that both sides did can give way to the backup's entry for it, which then adds nothing.
  const twins = changes.filter(
    ({ store, before, after }) => store === 'entries' && !after && isShown(before as Entry),
  );
  return {
    added:
      earlier.added +
      Math.max(0, count((before, after) => !isShown(before) && isShown(after)) - twins.length),
    replaced:
      earlier.replaced +
      count(
        (before, after) =>
          isShown(before) && isShown(after) && canonical(before?.display) !== canonical(after.display),
      ),
    deleted: earlier.deleted + count((before, after) => isShown(before) && !isShown(after)),
    others: earlier.others + changesIn(changes, 'versions').length,
  };
}

export interface Forecast extends Tally {
  /** Counts the backup's entries that have been deleted here, and that stay deleted. */
  stayDeleted: number;
  clocks: { campaign: Campaign; from?: number; to: number }[];
  /** Names the campaigns whose name, party, switches or pace would change. */
  settings: string[];
  /** These campaigns have been played on differently here and in the backup. Nothing above counts them. */
  splits: Split[];
}

/** Previews what restoring would change. It writes to `context`, so the caller must discard that. */
export function forecast(context: MoveContext, backup: Backup): Forecast {
  takeIn(context, backup);
  const { records } = context;
  const splits = splitsIn(context);
  const parted = new Set<unknown>(splits.flatMap(({ main, other }) => [main.campaign.id, other.campaign.id]));
  const changes = context.changes.filter(
    ({ id, before, after = before }) => !parted.has(after && 'campaign' in after ? after.campaign : id),
  );
  const clocks = backup.campaigns.flatMap(({ id }) => {
    const campaign = context.get('campaigns', id);
    // One file of several has too few of the entries to tell the time by.
    if (!campaign || parted.has(id) || backup.part?.entryIds) return [];
    const from = records.get('campaigns', id) && records.projection(id).world.clock.time;
    return { campaign, from, to: lineAfterChanges(context, campaign).time };
  });
  const settingsOf = (campaign?: Campaign): string =>
    canonical({ ...campaign, stamps: 0, undos: 0, session: 0, lostBefore: 0 });
  const staysDeleted = (entry: Entry): boolean =>
    isShown(entry) &&
    !parted.has(entry.campaign) &&
    records.idsOf('entries').has(entry.id) &&
    context.get('entries', entry.id)?.deleted !== undefined;
  return {
    ...tallyOf(changes),
    stayDeleted: backup.entries.filter(staysDeleted).length,
    clocks,
    splits,
    settings: changesIn(changes, 'campaigns').flatMap(({ before, after }) =>
      before && settingsOf(before) !== settingsOf(after) ? [after.name] : [],
    ),
  };
}

function tallyWords({ added, replaced, deleted, others }: Tally): string {
  const counts = joined([
    `${counted(added, 'entry', 'entries')} added`,
    replaced && `${replaced} changed`,
    deleted && `${deleted} deleted`,
    others && `${counted(others, 'other version')} kept`,
  ]);
  return `The backup is merged: ${counts}.`;
}

/** Says what the files of a backup have done. */
export interface Restored {
  tally: Tally;
  /** These campaigns were set apart, because they had been played on differently. */
  apart: Campaign[];
}

/** Adds what one file's changes did to what the files before it did. */
export const restoredBy = (changes: Change[], earlier?: Restored): Restored => ({
  tally: tallyOf(changes, earlier?.tally),
  apart: [...(earlier?.apart ?? []), ...setApartBy(changes)],
});

/** Merges one file. Of two lines of play, the chosen one stays the campaign, or else the one further on. */
export const mergeFile =
  (backup: Backup, choices?: ReadonlyMap<CampaignId, Choice>): Move =>
  (context) => {
    takeIn(context, backup, { choices });
    context.outcome.isFinal = true;
    // The other line may have taken the open campaign's place, so the campaign is opened afresh.
    if (setApartBy(context.changes).some(({ otherLineOf }) => otherLineOf === context.input.campaign))
      context.outcome.opens = context.input.campaign;
  };

/** Tells the referee what a restore has done. `backup` is any one of its files. */
export function reportRestore(context: MoveContext, backup: Backup, { tally, apart }: Restored): void {
  if (announceSplits(context, splitsIn(context, apart))) return;
  const latest = context.get('campaigns', latestIn(backup)?.id ?? '');
  const isOpen = context.outcome.opens || backup.campaigns.some(({ id }) => id === context.input.campaign);
  const offers = latest && !isOpen ? [{ label: `Open ${latest.name}`, move: openCampaign(latest.id) }] : [];
  context.tell(tallyWords(tally), ...offers);
}

/** Puts one campaign back exactly as a dated copy has it, and opens it. The others stay as they are. */
export const goBackTo =
  (copy: Backup, id: CampaignId): Move =>
  (context) => {
    const data = campaignsIn(context.game, copy).find((campaign) => campaign.id === id);
    if (!data?.campaign || copy.part) throw new Error('This copy does not hold all of that campaign.');
    const { campaign } = data;
    // Another campaign may have taken the name since.
    const isTaken = context.records
      .list('campaigns')
      .some((other) => other.id !== id && other.name === campaign.name);
    const name = isTaken ? `${campaign.name} (as it was)` : campaign.name;
    writeCampaign(context, storedCampaign(context, id), { ...data, campaign: { ...campaign, name } });
    repairOrphans(context, [...data.entries.values()]);
    Object.assign(context.outcome, {
      opens: id,
      isFinal: true,
      whyNoUndo: 'Going back cannot be undone. The newest dated copy has what was here before.',
    });
    context.tell(`“${name}” is as the copy had it. A new dated copy has what was here before.`);
  };
