import { plain } from '../../engine/roll';
import type { Move, MoveContext } from './move-context';
import type { EagerStore, Records, StoreName } from './record-kinds';
import { isLive, type Entry, type Session } from './schemas';
import { blankCampaign, FIRST_CAMPAIGN, startCampaign } from './start-play';
import { keptAside } from './unreadable';

/** Returns a store's records, including those that this move has written. */
function listOf<Name extends EagerStore>(context: MoveContext, name: Name): Records[Name][] {
  const written = context.changes.filter(({ store }) => store === name);
  const ids = new Set([...context.records.list(name), ...written].map(({ id }) => id));
  return [...ids].flatMap((id) => context.get(name, id) ?? []);
}

/**
 * Makes sure that every entry has a session and every session a campaign. A missing one is recreated under
 * the same id, and a deleted session in which another machine kept playing is restored.
 */
export function repairOrphans(context: MoveContext, entries: readonly Entry[] = []): void {
  const ensureSession = (id: string, campaign: string, created: number): void => {
    const session: Session = context.get('sessions', id) ?? {
      id,
      campaign,
      name: 'Recovered session',
      created,
      stamps: {},
    };
    const before = context.get('sessions', id);
    if (before && !before.deleted) return;
    // The stamp does not come from the clock, so two machines that make the same repair agree.
    const after = context.game.recordKinds.sessions.stamped(before, { ...session, deleted: undefined }, 0);
    context.write('sessions', id, before, plain(after));
  };
  for (const { id } of entries) {
    const entry = context.get('entries', id);
    if (entry && isLive(entry) && !entry.hidden) ensureSession(entry.session, entry.campaign, entry.created);
  }
  for (const { id, session, created } of listOf(context, 'campaigns')) ensureSession(session, id, created);
  const sessions = listOf(context, 'sessions')
    .filter(isLive)
    .sort((a, b) => b.created - a.created);
  for (const { id, campaign } of sessions) {
    if (!context.get('campaigns', campaign))
      context.put('campaigns', blankCampaign(context, campaign, 'Recovered campaign', id));
  }
}

/** Runs as the page opens. It repairs orphaned records, and starts a campaign if there is none. */
export const repairOnOpen: Move = (context) => {
  const lost = context.records.list('aside').flatMap(({ store, value }) => {
    const { id } = Object(value) as { id?: unknown };
    return store === 'sessions' && typeof id === 'string' && !context.get('sessions', id)
      ? context.records.session(id)
      : [];
  });
  repairOrphans(context, lost);
  if (listOf(context, 'campaigns').length === 0) startCampaign(context, FIRST_CAMPAIGN);
};

export interface Unreadable {
  store: StoreName;
  id: string;
  reason: string;
  value: unknown;
}

/** Moves unreadable records, unchanged, to the `aside` store. */
export const setAside =
  (records: Unreadable[]): Move =>
  (context) => {
    for (const { store, id, reason, value } of records) {
      const kept = keptAside(store, value, reason);
      context.write('aside', kept.id, undefined, kept);
      // A recovered record may have taken its place already.
      if (!context.get(store, id)) context.write(store, id);
    }
  };
