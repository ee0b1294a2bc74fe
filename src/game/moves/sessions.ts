import { sessionsOf } from '../campaign';
import type { Desk, Move } from '../desk';
import { byAge, isLive, type Entry } from '../records/schemas';
import { nameFrom } from '../text';
import { FIRST_CAMPAIGN, playOn, startCampaign } from './start-play';
import { heldIn } from '../holdings';
import { viewOf } from '../rolling';
import { definitionOf } from '.';
import type { World } from '../world';

// Starting, naming and deleting sessions and the campaigns that hold them.

/** "Session 4" after "Session 3", whatever has been deleted or renamed. */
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

const sessionsIn = (desk: Desk): ReturnType<typeof sessionsOf> =>
  sessionsOf(desk.books.list('sessions'), desk.campaign.id);

export const newCampaign =
  (name: string): Move =>
  (desk) =>
    startCampaign(desk, unusedName(name, desk.books.list('campaigns')));

function addSession(desk: Desk, name: string): void {
  const id = desk.newId();
  const created = Math.max(desk.moment(), (sessionsIn(desk).at(-1)?.created ?? 0) + 1);
  desk.put('sessions', { id, campaign: desk.campaign.id, name, created, stamps: {} });
  desk.put('campaigns', { ...desk.campaign, session: id });
}

export const newSession =
  (name: string): Move =>
  (desk) => {
    addSession(desk, unusedName(name, sessionsIn(desk)));
    desk.did(`starting ${name.trim()}`);
  };

export const rename =
  (store: 'campaigns' | 'sessions', id: string, typed: string): Move =>
  (desk) => {
    const record = desk.get(store, id);
    if (!record) return;
    const all = store === 'sessions' ? sessionsIn(desk) : desk.books.list(store);
    const others = all.filter((other) => other.id !== id);
    desk.put(store, { ...record, name: unusedName(typed, others) });
    desk.did(`renaming ${record.name}`);
  };

/** A place on the marsh map is part of the world, and so are its people and its hoard. */
const isPinned = ({ pins }: World, { id, from, holds }: Entry): boolean =>
  holds.length > 0 &&
  (pins.has(id) || pins.has(from?.entry ?? '') || holds.some((held) => pins.has(held.id)));

export const deleteSession =
  (id: string, keepsWorld: boolean): Move =>
  (desk) => {
    const session = desk.get('sessions', id);
    if (!session) return;
    desk.did(`deleting ${session.name}`);
    const entries = desk.books.session(id).filter(isLive);
    for (const entry of entries) {
      const stays =
        definitionOf(entry).outlives?.(entry, viewOf(desk)) ?? (keepsWorld && isPinned(desk.world, entry));
      desk.put(
        'entries',
        stays ? { ...entry, hidden: true } : { ...entry, deleted: keepsWorld ? 'retired' : 'deleted' },
      );
    }
    desk.put('sessions', { ...session, deleted: true });
    if (desk.campaign.session !== id) return;
    const latest = sessionsIn(desk).findLast((other) => other.id !== id);
    if (latest) playOn(latest.id)(desk);
    else addSession(desk, 'Session 1');
  };

/** The entries that went with it were stamped no earlier than it was. */
export const bringBackSession =
  (id: string): Move =>
  (desk) => {
    const session = desk.get('sessions', id);
    if (!session?.deleted) return;
    for (const entry of desk.books.session(id)) {
      if (entry.deleted === 'undone' || entry.stamp < (session.stamps.deleted ?? 0)) continue;
      if (entry.deleted) desk.put('entries', { ...entry, deleted: undefined });
      else if (entry.hidden && !entry.partOf && entry.holds.length > 0)
        desk.put('entries', { ...entry, hidden: undefined });
    }
    desk.put('sessions', { ...session, deleted: undefined });
    desk.did(`bringing back ${session.name}`);
  };

export function eraseCampaign(desk: Desk, id: string): void {
  const { books } = desk;
  const gone = new Set([id]);
  const erase = (
    store: 'entries' | 'sessions' | 'things',
    records: readonly { id: string; campaign: string }[],
  ): void => {
    for (const record of records.filter(({ campaign }) => campaign === id)) {
      gone.add(record.id);
      desk.write(store, record.id, books.get(store, record.id));
      if (store === 'entries') desk.write('rolls', record.id);
    }
  };
  erase('entries', books.history(id));
  for (const entry of books.history(id))
    for (const { picture } of heldIn(entry, 'level')) if (picture) desk.write('pictures', picture.id);
  for (const store of ['sessions', 'things'] as const) erase(store, books.list(store));
  for (const version of books.list('versions').filter(({ of }) => gone.has(of))) {
    desk.write('versions', version.id, version);
    desk.write('rolls', version.id);
  }
  desk.write('campaigns', id, books.get('campaigns', id));
}

/** A campaign is erased outright, and only a backup brings it back. */
export const deleteCampaign =
  (id: string): Move =>
  (desk) => {
    eraseCampaign(desk, id);
    desk.outcome.isFinal = true;
    if (desk.occasion.campaign !== id) return;
    const other = desk.books
      .list('campaigns')
      .toSorted(byAge)
      .find((campaign) => campaign.id !== id);
    if (other) desk.outcome.opens = other.id;
    else startCampaign(desk, FIRST_CAMPAIGN);
  };
