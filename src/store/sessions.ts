import { addSession, currentCampaign, showCampaign, startCampaign } from './campaigns';
import { byAge, type Campaign, type Entry, type Session } from './records';
import { campaignOf, getState } from './state';
import { transact, type Transaction } from './transaction';

// Starting, opening, naming and deleting sessions and the campaigns that hold them.

export const newCampaign = (name: string): Promise<void> => transact((tx) => startCampaign(tx, name));

export const openCampaign = (id: string): Promise<void> => transact((tx) => showCampaign(tx, id));

export const sessionsOf = (sessions: ReadonlyMap<string, Session>, campaign: string): Session[] =>
  [...sessions.values()].filter((session) => session.campaign === campaign).sort(byAge);

/** Undo stays within the session in view, so that it never changes what the referee cannot see. */
const switchSession = (choose: (tx: Transaction, campaign: Campaign) => string): Promise<void> =>
  transact(async (tx) => {
    const campaign = await currentCampaign(tx);
    tx.put('campaigns', { ...campaign, session: choose(tx, campaign) });
    showCampaign(tx, campaign.id);
  });

export const newSession = (name: string): Promise<void> =>
  switchSession((tx, { id }) => addSession(tx, id, name));

export const reopenSession = (id: string): Promise<void> => switchSession(() => id);

export const rename = (store: 'campaigns' | 'sessions', id: string, name: string): Promise<void> =>
  transact(async (tx) => {
    const record = await tx.get(store, id);
    if (record) tx.put(store, { ...record, name });
  });

function deleteEntries(tx: Transaction, entries: Entry[]): void {
  for (const { id } of entries) {
    tx.delete('entries', id);
    tx.delete('rolls', id);
  }
}

export const deleteSession = (id: string): Promise<void> =>
  transact(async (tx) => {
    const campaign = await currentCampaign(tx);
    const entries = await tx.all('entries');
    deleteEntries(
      tx,
      entries.filter(({ session }) => session === id),
    );
    // What was found in that session, and rolled in another, is there to be found again.
    for (const entry of entries) {
      const marks = Object.entries(entry.marks);
      if (entry.session === id || !marks.some(([, { found }]) => found?.session === id)) continue;
      const kept = marks.map(
        ([path, mark]) => [path, mark.found?.session === id ? { ...mark, found: undefined } : mark] as const,
      );
      tx.put('entries', { ...entry, marks: Object.fromEntries(kept) });
    }
    tx.delete('sessions', id);
    const latest = sessionsOf(getState().sessions, campaign.id).findLast((session) => session.id !== id);
    if (campaign.session === id)
      tx.put('campaigns', { ...campaign, session: latest?.id ?? addSession(tx, campaign.id, 'Session 1') });
    showCampaign(tx, campaign.id);
  });

export const deleteCampaign = (id: string): Promise<void> =>
  transact(async (tx) => {
    deleteEntries(
      tx,
      (await tx.all('entries')).filter(({ campaign }) => campaign === id),
    );
    for (const store of ['sessions', 'buildings'] as const) {
      for (const record of await tx.all(store)) if (record.campaign === id) tx.delete(store, record.id);
    }
    tx.delete('campaigns', id);
    const open = campaignOf(getState()).id;
    const other = open === id ? [...getState().campaigns.keys()].find((key) => key !== id) : open;
    if (other) showCampaign(tx, other);
    else startCampaign(tx, 'My campaign');
  });
