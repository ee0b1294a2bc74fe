import type { Desk, Move } from '../desk';
import { idFrom } from '../ids';
import type { Records, ShortStore, StoreName } from '../records';
import { isLive, type Entry } from '../records/schemas';
import { blankCampaign, FIRST_CAMPAIGN, startCampaign } from './start-play';

/** A store's records, with those that this move has written. */
function listOf<Name extends ShortStore>(desk: Desk, name: Name): Records[Name][] {
  const written = desk.changes.filter(({ store }) => store === name);
  const ids = new Set([...desk.books.list(name), ...written].map(({ id }) => id));
  return [...ids].flatMap((id) => desk.get(name, id) ?? []);
}

/**
 * Gives everything a home. A session or campaign that had to be set aside is replaced under the same id, and
 * a deleted session in which another machine went on playing comes back.
 */
export function mend(desk: Desk, entries: readonly Entry[] = []): void {
  const house = (id: string, campaign: string, created: number): void => {
    const session = desk.get('sessions', id) ?? {
      id,
      campaign,
      name: 'Recovered session',
      created,
      stamps: {},
    };
    if (!desk.get('sessions', id) || session.deleted)
      desk.put('sessions', { ...session, deleted: undefined });
  };
  for (const { id } of entries) {
    const entry = desk.get('entries', id);
    if (entry && isLive(entry) && !entry.hidden) house(entry.session, entry.campaign, entry.created);
  }
  for (const { id, session, created } of listOf(desk, 'campaigns')) house(session, id, created);
  const sessions = listOf(desk, 'sessions')
    .filter(isLive)
    .sort((a, b) => b.created - a.created);
  for (const { id, campaign } of sessions) {
    if (!desk.get('campaigns', campaign))
      desk.put('campaigns', blankCampaign(desk, campaign, 'Recovered campaign', id));
  }
}

/** Run as the page opens. */
export const makeReady: Move = (desk) => {
  const lost = desk.books.list('aside').flatMap(({ store, value }) => {
    const { id } = Object(value) as { id?: unknown };
    return store === 'sessions' && typeof id === 'string' && !desk.get('sessions', id)
      ? desk.books.session(id)
      : [];
  });
  mend(desk, lost);
  if (listOf(desk, 'campaigns').length === 0) startCampaign(desk, FIRST_CAMPAIGN);
};

export interface Unreadable {
  store: StoreName;
  id: string;
  reason: string;
  value: unknown;
}

/** Moves stored records that cannot be read out of the way, exactly as they are. */
export const setAside =
  (records: Unreadable[]): Move =>
  (desk) => {
    for (const { store, id, reason, value } of records) {
      const kept = { id: idFrom(store, value), store, reason, value };
      desk.write('aside', kept.id, undefined, kept);
      // A recovered record may have taken its place already.
      if (!desk.get(store, id)) desk.write(store, id);
    }
  };
