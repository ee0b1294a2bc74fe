import { dequal } from 'dequal/lite';
import type { Game } from '../game';
import type { MoveContext } from '../move-context';
import type { Records } from '../record-kinds';
import { isLive, type Campaign, type CampaignId, type Entry, type Session, type Version } from '../schemas';
import type { Backup } from './backup';

/** Holds every record that belongs to one campaign, by id. */
export interface CampaignData {
  id: CampaignId;
  /** This is missing if the campaign does not exist, or if its own record was damaged. */
  campaign?: Campaign;
  sessions: Map<string, Session>;
  things: Map<string, Records['things']>;
  entries: Map<string, Entry>;
  versions: Map<string, Version>;
  /** In these two, an id with no value stands for a record that is in storage and has not been read. */
  rolls: Map<string, Records['rolls'] | undefined>;
  pictures: Map<string, Records['pictures'] | undefined>;
}

export const emptyCampaignData = (id: CampaignId): CampaignData => ({
  id,
  sessions: new Map(),
  things: new Map(),
  entries: new Map(),
  versions: new Map(),
  rolls: new Map(),
  pictures: new Map(),
});

export const byId = <Value extends { id: string }>(records: readonly Value[]): Map<string, Value> =>
  new Map(records.map((record) => [record.id, record]));

export const hasDice = (game: Game, entry: Entry): boolean => 'roller' in game.definitionOf(entry);

export const picturesOf = (game: Game, { holds, asLogged }: Entry): string[] =>
  [...holds, ...(asLogged?.holds ?? [])].flatMap(
    (entity) => game.entityKindOf(entity).pictureOf?.(entity) ?? [],
  );

/** Returns the pictures that campaign entities hold. A deleted entity keeps its own, as it can be brought back. */
export function picturesHeldBy(game: Game, entities: Iterable<Records['things']>): string[] {
  const all = [...entities];
  return game.features.flatMap(({ pictureOf }) =>
    pictureOf ? all.flatMap((entity) => pictureOf(entity) ?? []) : [],
  );
}

/** Returns the pictures of the entities and entries, and of each version of an entry that can still be chosen. */
function picturesInUse(game: Game, { things, entries, versions }: CampaignData): Set<string> {
  const choices = [...versions.values()].flatMap(({ of, store, value }) => {
    const entry = store === 'entries' ? entries.get(of) : undefined;
    return entry && isLive(entry) && game.recordKinds.entries.schema.safeParse(value).success
      ? [value as Entry]
      : [];
  });
  const shown = [...entries.values(), ...choices].flatMap((entry) => picturesOf(game, entry));
  return new Set([...shown, ...picturesHeldBy(game, things.values())]);
}

type Lists = {
  [Name in 'campaigns' | 'sessions' | 'things' | 'entries' | 'versions']: readonly Records[Name][];
};

/** Picks out one campaign's records, apart from its dice and pictures. */
function select(id: CampaignId, lists: Lists): CampaignData {
  const own = <Value extends { id: string; campaign: string }>(all: readonly Value[]): Map<string, Value> =>
    byId(all.filter(({ campaign }) => campaign === id));
  const [sessions, things, entries] = [own(lists.sessions), own(lists.things), own(lists.entries)];
  const isOwn = ({ of }: Version): boolean =>
    of === id || sessions.has(of) || things.has(of) || entries.has(of);
  return {
    ...emptyCampaignData(id),
    ...{ sessions, things, entries },
    campaign: lists.campaigns.find((campaign) => campaign.id === id),
    versions: byId(lists.versions.filter(isOwn)),
  };
}

export function campaignsIn(game: Game, backup: Backup): CampaignData[] {
  const [rolls, pictures] = [byId(backup.rolls), byId(backup.pictures)];
  const owners = [...backup.sessions, ...backup.things, ...backup.entries].map(({ campaign }) => campaign);
  return [...new Set([...backup.campaigns.map(({ id }) => id), ...owners])].map((id) => {
    const data = select(id, backup);
    return {
      ...data,
      rolls: byId([...data.entries.keys(), ...data.versions.keys()].flatMap((key) => rolls.get(key) ?? [])),
      pictures: byId([...picturesInUse(game, data)].flatMap((key) => pictures.get(key) ?? [])),
    };
  });
}

/** Returns a campaign as it was stored when the move began. */
export function storedCampaign({ game, records }: MoveContext, id: CampaignId): CampaignData {
  const data = select(id, {
    campaigns: records.list('campaigns'),
    sessions: records.list('sessions'),
    things: records.list('things'),
    versions: records.list('versions'),
    entries: records.history(id),
  });
  for (const key of [...data.entries.keys(), ...data.versions.keys()])
    if (records.idsOf('rolls').has(key)) data.rolls.set(key, undefined);
  for (const key of picturesInUse(game, data))
    if (records.idsOf('pictures').has(key)) data.pictures.set(key, undefined);
  return data;
}

/** Returns the campaign with all its dice and pictures read from storage. */
export function fullyRead({ records }: MoveContext, data: CampaignData): CampaignData {
  function read<Name extends 'rolls' | 'pictures'>(
    store: Name,
    all: Map<string, Records[Name] | undefined>,
  ): Map<string, Records[Name]> {
    records.expect(
      store,
      [...all.keys()].filter((id) => !all.get(id)),
    );
    return byId([...all].flatMap(([id, record]) => record ?? records.get(store, id) ?? []));
  }
  return { ...data, rolls: read('rolls', data.rolls), pictures: read('pictures', data.pictures) };
}

/** Writes whatever differs between a stored campaign and what it is to be. No stamp is renewed. */
export function writeCampaign(context: MoveContext, stored: CampaignData, next: CampaignData): void {
  if (!dequal(stored.campaign, next.campaign))
    context.write('campaigns', stored.id, stored.campaign, next.campaign);
  for (const store of ['sessions', 'things', 'versions', 'entries'] as const) {
    for (const [id, after] of next[store])
      if (!dequal(stored[store].get(id), after)) context.write(store, id, stored[store].get(id), after);
    for (const [id, before] of stored[store]) if (!next[store].has(id)) context.write(store, id, before);
  }
  const isUnchanged = (id: string): boolean =>
    dequal(stored.entries.get(id), next.entries.get(id)) && stored.rolls.has(id);
  for (const [id, roll] of next.rolls)
    if (roll && !isUnchanged(id)) context.write('rolls', id, undefined, roll);
  for (const id of stored.rolls.keys()) if (!next.rolls.has(id)) context.write('rolls', id);
  const inUse = picturesInUse(context.game, next);
  for (const [id, picture] of next.pictures)
    if (inUse.has(id) && !stored.pictures.has(id)) context.write('pictures', id, undefined, picture);
  for (const id of stored.pictures.keys()) if (!inUse.has(id)) context.write('pictures', id);
}

export const eraseCampaign = (context: MoveContext, id: CampaignId): void =>
  writeCampaign(context, storedCampaign(context, id), emptyCampaignData(id));
