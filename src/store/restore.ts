import { dequal } from 'dequal/lite';
import { DEFAULT_PARTY } from '../engine/party';
import { plain } from '../engine/roll';
import type { Backup } from './backup';
import { showCampaign } from './campaigns';
import { mend } from './mend';
import type { Campaign, Records } from './records';
import { campaignOf, getState, type State } from './state';
import { transact, type Transaction } from './transaction';

const play = ({ world, party, switches, pace }: Campaign): Partial<Campaign> => ({
  world,
  party,
  switches,
  pace,
});

/** The campaigns whose clock or party differs between this browser and the backup. */
export const disputes = (
  campaigns: State['campaigns'],
  backup: Backup,
): { here: Campaign; there: Campaign }[] =>
  backup.campaigns.flatMap((there) => {
    const here = campaigns.get(there.id);
    return here && !dequal(play(here), play(there)) ? [{ here, there }] : [];
  });

export interface Merged {
  added: number;
  /** Entries, buildings and tables that differed, and are now here twice. */
  twice: number;
}

type Twinned = 'entries' | 'buildings' | 'tables';

/** Adds what is new, and a copy of what differs unless that copy is here already. Gives the ids used. */
async function mergeKeepingBoth<Name extends Twinned>(
  tx: Transaction,
  store: Name,
  theirs: Records[Name][],
  copyOf: (record: Records[Name], n: number) => Records[Name],
  merged: Merged,
): Promise<Map<string, string>> {
  const here = new Map((await tx.all(store)).map((record) => [record.id, record]));
  const ids = new Map<string, string>();
  for (const record of theirs) {
    let next = record;
    for (let n = 2; here.has(next.id) && !dequal(here.get(next.id), next); n++)
      next = plain(copyOf(record, n));
    ids.set(record.id, next.id);
    if (here.has(next.id)) continue;
    here.set(next.id, next);
    tx.adopt(store, next);
    if (next !== record) merged.twice++;
    else if (store === 'entries') merged.added++;
  }
  return ids;
}

/** A copy's id follows from the original's, so that restoring twice adds nothing. It is still a UUID's shape. */
const copyId = (id: string, n: number): string =>
  id.slice(0, -4) + (((Number.parseInt(id.slice(-4), 16) || 0) + n) % 0x10000).toString(16).padStart(4, '0');

/** The campaign that a first visit made, if nothing has been done with it. */
function untouched(state: State): Campaign | undefined {
  const campaign = campaignOf(state);
  const isBare =
    state.campaigns.size === 1 &&
    state.sessions.size === 1 &&
    state.entries.size + state.buildings.size === 0;
  return isBare && dequal(campaign.party, DEFAULT_PARTY) && !campaign.world.journey ? campaign : undefined;
}

/** Merges a backup into what is here. `useBackup` lists the campaigns that take its clock and party. */
export async function restore(backup: Backup, useBackup: string[]): Promise<Merged> {
  const merged = { added: 0, twice: 0 };
  await transact(async (tx) => {
    const bare = untouched(getState());
    for (const there of backup.campaigns) {
      const here = (await tx.get('campaigns', there.id)) ?? there;
      const pinned = [...new Set([...here.pinned, ...there.pinned])];
      tx.put('campaigns', {
        ...here,
        ...(useBackup.includes(there.id) && { ...play(there), session: there.session }),
        pinned,
      });
    }
    for (const store of ['sessions', 'aside'] as const) {
      for (const record of backup[store]) if (!getState()[store].has(record.id)) tx.put(store, record);
    }
    for (const there of backup.creatures) {
      const here = await tx.get('creatures', there.id);
      const both = here?.stats && there.stats && !here.stats.includes(there.stats);
      tx.put('creatures', { ...there, ...here, ...(both && { stats: `${here.stats} / ${there.stats}` }) });
    }
    const ids = await mergeKeepingBoth(
      tx,
      'entries',
      backup.entries,
      (entry, n) => ({ ...entry, id: copyId(entry.id, n), copyOf: entry.id }),
      merged,
    );
    for (const roll of backup.rolls) {
      const id = ids.get(roll.id) ?? roll.id;
      if (tx.has('entries', id) || !(await tx.get('rolls', id))) tx.adopt('rolls', { ...roll, id });
    }
    await mergeKeepingBoth(
      tx,
      'buildings',
      backup.buildings,
      (building, n) => ({ ...building, id: copyId(building.id, n) }),
      merged,
    );
    await mergeKeepingBoth(
      tx,
      'tables',
      backup.tables,
      (table, n) => ({
        ...table,
        id: `my-${table.id.replace(/^my-/, '')}-backup-${n - 1}`,
        name: `${table.name} (from a backup)`,
        ward: undefined,
        treasureType: undefined,
      }),
      merged,
    );

    const latest =
      backup.entries.reduce((a, b) => (a && a.created > b.created ? a : b), backup.entries[0])?.campaign ??
      backup.campaigns[0]?.id;
    if (bare && latest && !backup.campaigns.some(({ id }) => id === bare.id)) {
      tx.delete('campaigns', bare.id);
      tx.delete('sessions', bare.session);
      showCampaign(tx, latest);
    }
    Object.assign(tx.also, { done: [], undone: [] });
  });
  await transact(mend);
  return merged;
}
