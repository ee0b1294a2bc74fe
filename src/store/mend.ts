import { startCampaign } from './campaigns';
import { byAge } from './records';
import { getState, remember } from './state';
import type { Transaction } from './transaction';

/** When a campaign or a session had to be set aside, what belonged to it gets a new one with the same id. */
export async function mend(tx: Transaction): Promise<void> {
  const { campaigns, sessions, entries, buildings } = getState();
  const homes = new Map(
    [
      ...entries.values(),
      ...[...sessions.values()].map(({ id, campaign, created }) => ({ session: id, campaign, created })),
    ].map((of) => [of.session, of]),
  );
  for (const { id, session, created } of campaigns.values())
    if (!homes.has(session)) homes.set(session, { session, campaign: id, created });
  for (const { session: id, campaign, created } of homes.values()) {
    if (!sessions.has(id)) tx.put('sessions', { id, campaign, name: 'Recovered session', created });
  }
  for (const id of new Set([...homes.values(), ...buildings.values()].map(({ campaign }) => campaign))) {
    if (campaigns.has(id)) continue;
    const last = [...entries.values()].filter((entry) => entry.campaign === id).sort(byAge);
    const session =
      last.at(-1)?.session ?? [...homes.values()].find(({ campaign }) => campaign === id)?.session;
    startCampaign(tx, 'Recovered campaign', {
      id,
      session,
      world: last.findLast(({ effect }) => effect)?.effect?.after,
    });
  }
  // Read afresh: another tab may be making the first campaign at this moment.
  const stored = await tx.all('campaigns');
  remember(stored.map((value) => ({ store: 'campaigns', id: value.id, value })));
  if (stored.length === 0 && homes.size === 0) startCampaign(tx, 'My campaign');
}
