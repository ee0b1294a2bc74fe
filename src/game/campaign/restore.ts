import {
  byAge,
  canonical,
  counted,
  FIRST_CAMPAIGN,
  isLive,
  joined,
  merge,
  repairOrphans,
  replay,
  type Backup,
  type Campaign,
  type Change,
  type Entry,
  type Move,
  type MoveContext,
  type Records,
  type StoreName,
} from '../core';
import { eraseCampaign } from './sessions';

/** Tests whether the only campaign is the one made on the first visit, and is still unused. */
function isUntouched({ records, campaign }: MoveContext): boolean {
  const own = [...records.list('campaigns'), ...records.list('sessions')];
  return (
    campaign.name === FIRST_CAMPAIGN &&
    own.length === 2 &&
    own.every(({ stamps }) => Object.keys(stamps).length === 0) &&
    records.list('things').length + records.projection(campaign.id).recent.length === 0
  );
}

const changesIn = <Name extends StoreName>(
  changes: Change[],
  name: Name,
): { before?: Records[Name]; after: Records[Name] }[] =>
  changes.filter(({ store, after }) => store === name && after) as never;

/** What a merge did to the entries that the log shows. */
export interface Tally {
  added: number;
  replaced: number;
  deleted: number;
  /** Counts the versions of any record that lost the merge. */
  others: number;
}

const isShown = (entry?: Entry): boolean => entry !== undefined && isLive(entry) && !entry.hidden;

function tallyOf(changes: Change[]): Tally {
  const entries = changesIn(changes, 'entries');
  const count = (test: (before: Entry | undefined, after: Entry) => boolean): number =>
    entries.filter(({ before, after }) => test(before, after)).length;
  return {
    added: count((before, after) => !isShown(before) && isShown(after)),
    replaced: count(
      (before, after) =>
        isShown(before) && isShown(after) && canonical(before?.display) !== canonical(after.display),
    ),
    deleted: count((before, after) => isShown(before) && !isShown(after)),
    others: changesIn(changes, 'versions').length,
  };
}

export interface Forecast extends Tally {
  /** Counts the backup's entries that have been deleted here, and that stay deleted. */
  stayDeleted: number;
  clocks: { name: string; from?: number; to: number }[];
  /** Names the campaigns whose name, party, switches or pace would change. */
  settings: string[];
}

/** Previews what restoring would change. It writes to `context`, so the caller must discard that. */
export function forecast(context: MoveContext, backup: Backup): Forecast {
  merge(context, backup);
  const { game, records, changes } = context;
  const written = changesIn(changes, 'entries').map(({ after }) => after);
  const clocks = backup.campaigns.map(({ id }) => {
    const campaign = context.get('campaigns', id) as Campaign;
    const before = records.history(id);
    const after = new Map(
      [...before, ...written.filter((entry) => entry.campaign === id)].map((entry) => [entry.id, entry]),
    );
    const timeAfter = (entries: readonly Entry[]): number =>
      replay(game, game.newWorld(campaign), entries).clock.time;
    return {
      name: campaign.name,
      from: records.get('campaigns', id) && timeAfter(before),
      to: timeAfter([...after.values()].sort(byAge)),
    };
  });
  const plain = (campaign?: Campaign): string => canonical({ ...campaign, stamps: 0, session: 0 });
  return {
    ...tallyOf(changes),
    stayDeleted: backup.entries.filter((entry) => isShown(entry) && context.get('entries', entry.id)?.deleted)
      .length,
    clocks,
    settings: changesIn(changes, 'campaigns').flatMap(({ before, after }) =>
      before && plain(before) !== plain(after) ? [after.name] : [],
    ),
  };
}

export const openCampaign =
  (campaign: string): Move =>
  (context) =>
    void (context.outcome.opens = campaign);

export const restore =
  (backup: Backup): Move =>
  (context) => {
    const open = context.campaign.id;
    const isBare = isUntouched(context);
    merge(context, backup);
    const { added, replaced, deleted, others } = tallyOf(context.changes);
    const newest = backup.entries.reduce((a, b) => (a && a.created > b.created ? a : b), backup.entries[0]);
    const latest = backup.campaigns.find(({ id }) => id === newest?.campaign) ?? backup.campaigns[0];
    const isElsewhere = latest && !backup.campaigns.some(({ id }) => id === open);
    if (isElsewhere && isBare) {
      eraseCampaign(context, open);
      context.outcome.opens = latest.id;
    }
    repairOrphans(context, backup.entries);
    context.outcome.isFinal = true;
    const tally = joined([
      `${counted(added, 'entry', 'entries')} added`,
      replaced && `${replaced} changed`,
      deleted && `${deleted} deleted`,
      others && `${counted(others, 'other version')} kept`,
    ]);
    const offers =
      isElsewhere && !isBare ? [{ label: `Open ${latest.name}`, move: openCampaign(latest.id) }] : [];
    context.tell(`The backup is merged: ${tally}.`, ...offers);
  };
