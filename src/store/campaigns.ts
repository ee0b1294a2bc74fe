import { createDice } from '../engine/dice/dice';
import { DEFAULT_PARTY } from '../engine/party';
import { DEFAULT_SWITCHES } from '../engine/switches';
import { PERIOD } from '../engine/time';
import { rollWeather } from '../engine/weather/weather';
import type { Campaign, Entry, Session, World } from './records';
import { campaignOf, getState, libraryOf } from './state';
import { transact, type Transaction } from './transaction';

export const newId = (): string => crypto.randomUUID();

/** The open campaign as it is stored now. */
export async function currentCampaign(tx: Transaction): Promise<Campaign> {
  const remembered = campaignOf(getState());
  return (await tx.get('campaigns', remembered.id)) ?? remembered;
}

export function showCampaign(tx: Transaction, campaign: string): void {
  tx.put('prefs', { id: 'campaign', value: campaign });
  Object.assign(tx.also, { campaign, selected: undefined, done: [], undone: [], notice: undefined });
}

function addSession(tx: Transaction, campaign: string, name: string): string {
  const id = newId();
  tx.put('sessions', { id, campaign, name, created: Date.now() });
  return id;
}

export function startCampaign(
  tx: Transaction,
  name: string,
  known: { id?: string; session?: string; world?: World } = {},
): void {
  const { id = newId(), session = addSession(tx, id, 'Session 1') } = known;
  // There is always weather, and the first morning's needs no entry.
  const { world = { time: PERIOD, weather: rollWeather(libraryOf(getState()), createDice(id)).row } } = known;
  tx.put('campaigns', {
    id,
    name,
    created: Date.now(),
    session,
    world,
    party: DEFAULT_PARTY,
    switches: DEFAULT_SWITCHES,
    pace: {},
    pinned: [],
  });
  showCampaign(tx, id);
}

export const newCampaign = (name: string): Promise<void> => transact((tx) => startCampaign(tx, name));

export const openCampaign = (id: string): Promise<void> => transact((tx) => showCampaign(tx, id));

/** Changes the open campaign. With a label, the change can be undone. */
export const changeCampaign = (
  change: (campaign: Campaign) => Partial<Campaign>,
  label?: string,
): Promise<void> =>
  transact(async (tx) => {
    const campaign = await currentCampaign(tx);
    tx.put('campaigns', { ...campaign, ...change(campaign) });
  }, label);

export const changeWorld = (change: Partial<World>, label?: string): Promise<void> =>
  changeCampaign(({ world }) => ({ world: { ...world, ...change } }), label);

export const sessionsOf = (sessions: ReadonlyMap<string, Session>, campaign: string): Session[] =>
  [...sessions.values()]
    .filter((session) => session.campaign === campaign)
    .sort((a, b) => a.created - b.created);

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
