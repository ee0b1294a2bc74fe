import { v4 as uuid } from 'uuid';
import { createDice } from '../engine/dice/dice';
import { DEFAULT_PARTY } from '../engine/party';
import { DEFAULT_SWITCHES } from '../engine/switches';
import { PERIOD } from '../engine/time';
import { rollWeather } from '../engine/weather/weather';
import type { Campaign, World } from './records';
import { campaignOf, getState, libraryOf } from './state';
import { transact, type Transaction } from './transaction';

/** Not `crypto.randomUUID`, which a page served over plain http does not have. */
export const newId = (): string => uuid();

/** The open campaign as it is stored now. */
export async function currentCampaign(tx: Transaction): Promise<Campaign> {
  const remembered = campaignOf(getState());
  return (await tx.get('campaigns', remembered.id)) ?? remembered;
}

export function showCampaign(tx: Transaction, campaign: string): void {
  tx.put('prefs', { id: 'campaign', value: campaign });
  Object.assign(tx.also, { campaign, selected: undefined, done: [], undone: [], notice: undefined });
}

export function addSession(tx: Transaction, campaign: string, name: string): string {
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
