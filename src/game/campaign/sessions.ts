import {
  byAge,
  eraseCampaign,
  FIRST_CAMPAIGN,
  isInForce,
  isLive,
  isoDay,
  nameFrom,
  putWithBrought,
  sessionsOf,
  startCampaign,
  type Entry,
  type Move,
  type MoveContext,
  type World,
} from '../core';
import { rosterOf } from '../party';

// These moves start, change and delete sessions and campaigns.

/** Returns the next unused numbered name, such as "Session 4" after "Session 3". */
export function nextName(noun: string, records: readonly { name: string }[]): string {
  const numbers = records.map(({ name }) =>
    Number(new RegExp(`^${noun} (\\d{1,9})$`, 'i').exec(name)?.[1] ?? 0),
  );
  return `${noun} ${numbers.reduce((most, number) => Math.max(most, number), records.length) + 1}`;
}

function unusedName(typed: string, others: readonly { name: string }[]): string {
  const name = nameFrom(typed);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new RangeError(`There is a “${name}” already. Choose another name.`);
  return name;
}

const sessionsIn = (context: MoveContext): ReturnType<typeof sessionsOf> =>
  sessionsOf(context.records.list('sessions'), context.campaign.id);

export const newCampaign =
  (name: string): Move =>
  (context) =>
    startCampaign(context, unusedName(name, context.records.list('campaigns')));

function addSession(context: MoveContext, name: string): void {
  const id = context.newId();
  const created = Math.max(context.nextTimestamp(), (sessionsIn(context).at(-1)?.created ?? 0) + 1);
  context.put('sessions', { id, campaign: context.campaign.id, name, created, stamps: {} });
  context.put('campaigns', { ...context.campaign, session: id });
}

/** Stores the party's shares in each session that has none, so that deaths and recruits do not change them. */
function freezeShares(context: MoveContext, except?: string): void {
  const { shares } = rosterOf(context);
  for (const { id } of sessionsIn(context)) {
    const session = context.get('sessions', id);
    if (session && id !== except && session.shares === undefined)
      context.put('sessions', { ...session, shares });
  }
}

export const newSession =
  (name: string): Move =>
  (context) => {
    freezeShares(context);
    addSession(context, unusedName(name, sessionsIn(context)));
    context.setUndoLabel(`starting ${name.trim()}`);
  };

export const playOn =
  (id: string): Move =>
  (context) => {
    const session = context.get('sessions', id);
    freezeShares(context, id);
    // If the party is as this session left it, the session's shares follow the party again.
    if (session?.shares === rosterOf(context).shares)
      context.put('sessions', { ...session, shares: undefined });
    context.put('campaigns', { ...context.campaign, session: id });
    context.setUndoLabel(`playing on in ${session?.name}`);
  };

/** Sets how many shares a session's treasure is split into. With no number, they follow the party. */
export const setShares =
  (id: string, shares: number | undefined): Move =>
  (context) => {
    const session = context.get('sessions', id);
    if (!session) return;
    context.put('sessions', { ...session, shares });
    context.setUndoLabel(`the change to the shares of ${session.name}`);
  };

/** Corrects the day on which a session was played, given as YYYY-MM-DD. With none, it is worked out again. */
export const setDayPlayed =
  (id: string, day: string): Move =>
  (context) => {
    const session = context.get('sessions', id);
    if (!session) return;
    if (day && (!isoDay.safeParse(day).success || day < '1000'))
      throw new RangeError('Type the whole date, with four digits for the year.');
    context.put('sessions', { ...session, playedOn: day || undefined });
    context.setUndoLabel(`the change to the date of ${session.name}`);
  };

export const rename =
  (store: 'campaigns' | 'sessions', id: string, typed: string): Move =>
  (context) => {
    const record = context.get(store, id);
    if (!record) return;
    const all = store === 'sessions' ? sessionsIn(context) : context.records.list(store);
    const others = all.filter((other) => other.id !== id);
    context.put(store, { ...record, name: unusedName(typed, others) });
    context.setUndoLabel(`renaming ${record.name}`);
  };

/** Tests whether an entry holds the people or the hoard of a place pinned on the marsh map. */
const isPinned = ({ region: { pins } }: World, { id, from, holds }: Entry): boolean =>
  holds.length > 0 &&
  (pins.has(id) || pins.has(from?.entry ?? '') || holds.some((held) => pins.has(held.id)));

export const deleteSession =
  (id: string, keepsWorld: boolean): Move =>
  (context) => {
    const session = context.get('sessions', id);
    if (!session) return;
    context.setUndoLabel(`deleting ${session.name}`);
    const entries = context.records.session(id).filter(isLive);
    for (const entry of entries) {
      // An event or other brought entry is already undone if this loop has deleted its cause.
      if (entry.broughtBy && !isInForce(context.get('entries', entry.id) ?? entry)) continue;
      const stays =
        (entry.broughtBy ? undefined : context.game.definitionOf(entry).reasonToKeep?.(entry, context)) ??
        (keepsWorld && isPinned(context.world, entry));
      const deleted = keepsWorld || entry.broughtBy ? 'retired' : 'deleted';
      putWithBrought(context, stays ? { ...entry, hidden: true } : { ...entry, deleted });
    }
    context.put('sessions', { ...session, deleted: true });
    if (context.campaign.session !== id) return;
    const latest = sessionsIn(context).findLast((other) => other.id !== id);
    if (latest) playOn(latest.id)(context);
    else addSession(context, 'Session 1');
  };

/** Restores a session and the entries deleted with it, whose stamps are no older than its deletion. */
export const bringBackSession =
  (id: string): Move =>
  (context) => {
    const session = context.get('sessions', id);
    if (!session?.deleted) return;
    for (const entry of context.records.session(id)) {
      if (entry.deleted === 'undone' || entry.stamp < (session.stamps.deleted ?? 0)) continue;
      if (entry.deleted) putWithBrought(context, { ...entry, deleted: undefined });
      else if (entry.hidden && !entry.partOf && entry.holds.length > 0)
        context.put('entries', { ...entry, hidden: undefined });
    }
    context.put('sessions', { ...session, deleted: undefined });
    context.setUndoLabel(`bringing back ${session.name}`);
  };

/** Erases a campaign for good. Only a backup or a dated copy can bring it back. */
export const deleteCampaign =
  (id: string): Move =>
  (context) => {
    eraseCampaign(context, id);
    context.outcome.isFinal = true;
    context.outcome.whyNoUndo =
      'Deleting a campaign cannot be undone. A dated copy or a backup brings it back.';
    if (context.input.campaign !== id) return;
    const other = context.records
      .list('campaigns')
      .toSorted(byAge)
      .find((campaign) => campaign.id !== id);
    if (other) context.outcome.opens = other.id;
    else startCampaign(context, FIRST_CAMPAIGN);
  };
