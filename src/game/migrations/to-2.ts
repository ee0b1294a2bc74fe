import { groundOf, TERRAINS, VIAS } from '../../engine/region';
import { plain } from '../../engine/roll';
import { CARRIED_OVER } from '../campaign';
import { idFrom, plainDisplay, type CampaignEntity, type Entry, type Fact, type Version } from '../core';
import type { Migration } from './dataset';
import { readFormat1, type Old } from './format-1';
import { convertEntries, worldFacts } from './old-entries';

type OldCampaign = Old['campaigns'][number];

/** Returns when each campaign's newest record was made. */
function newestOf({ campaigns, sessions, entries }: Old): Map<string, number> {
  const newest = new Map(campaigns.map(({ id, created }) => [id, created]));
  const finds = entries.flatMap(({ campaign, marks }) =>
    Object.values(marks).flatMap(({ found }) => (found ? [{ campaign, ...found }] : [])),
  );
  for (const { campaign, created } of [...sessions, ...entries, ...finds])
    newest.set(campaign, Math.max(created, newest.get(campaign) ?? 0));
  return newest;
}

/**
 * Builds a hidden entry that sets a campaign's world. Format 1 cannot be replayed, because route changes and
 * deletions left no trace.
 */
function carriedOver(
  { id: campaign, session, world }: OldCampaign,
  facts: Fact[],
  created: number,
  stamp: number,
): Entry {
  const display = plainDisplay('Carried over', 'the clock and the party’s place');
  const id = idFrom(campaign, facts, created);
  return {
    id,
    stamp,
    campaign,
    session,
    created,
    time: world.time,
    move: CARRIED_OVER,
    hidden: true,
    display,
    facts,
    holds: [],
  };
}

/** Recovers the party's terrain and marching mode, which format 1 kept in the browser's preferences. */
function whereabouts(prefs: Map<string, unknown>, { world }: OldCampaign): Fact[] {
  const terrain = TERRAINS.find((name) => name === prefs.get('terrain'));
  const marching = (['marching', 'camped'] as const).find((name) => name === prefs.get('marching'));
  const via = VIAS.find((name) => name === prefs.get('via'));
  const facts: Fact[] = marching ? [{ is: 'marching', marching }] : [];
  if (terrain && !world.journey)
    facts.push({ is: 'ground', ground: { terrain, via, rough: prefs.get('rough') === true } });
  return facts;
}

/** Merges the duplicate buildings that format 1's restore made. Their ids differ in the last four digits. */
function withoutCopies({ buildings, entries }: Old): { buildings: Old['buildings']; versions: Version[] } {
  const rolled = new Set(entries.filter(({ copyOf }) => !copyOf).map(({ id }) => id));
  const kept = new Map<string, Old['buildings'][number]>();
  const versions: Version[] = [];
  const originalsFirst = buildings.toSorted(
    (a, b) => +rolled.has(b.id) - +rolled.has(a.id) || (a.id < b.id ? -1 : 1),
  );
  for (const building of originalsFirst) {
    const family =
      rolled.has(building.id) && kept.has(building.id.slice(0, -4)) ? building.id : building.id.slice(0, -4);
    const first = kept.get(family) ?? building;
    kept.set(family, { ...first, name: first.name || building.name, note: first.note || building.note });
    for (const field of ['name', 'note'] as const) {
      const loser = { field, value: building[field] };
      if (loser.value && first[field] && loser.value !== first[field])
        versions.push({ id: idFrom('things', first.id, loser), store: 'things', of: first.id, ...loser });
    }
  }
  return { buildings: [...kept.values()], versions };
}

export const toFormat2: Migration = (data, origin) => {
  const old = readFormat1(data);
  const newest = newestOf(old);
  // Format 1 has no stamps. These are in seconds, so any real stamp, in milliseconds, is later. In a merge,
  // the campaign that was played further wins, and the browser's own wins a tie.
  const stampOf = (campaign?: string): number =>
    Math.floor((newest.get(campaign ?? '') ?? Math.max(0, ...newest.values())) / 1000) +
    (origin === 'browser' ? 0.5 : 0);
  const stamped = <Fields extends { id: string }>(
    record: Fields,
    campaign?: string,
  ): Fields & { stamps: Record<string, number> } => {
    const fields = plain(record);
    return {
      ...fields,
      stamps: Object.fromEntries(Object.keys(fields).map((field) => [field, stampOf(campaign)])),
    };
  };

  const choices = (data.prefs ?? []) as { id: string; value: unknown }[];
  const prefs = new Map(choices.map(({ id, value }) => [id, value]));
  const open = old.campaigns.find(({ id }) => id === prefs.get('campaign')) ?? old.campaigns[0];
  const { entries, versions, rolls } = convertEntries(old, stampOf);
  const things: CampaignEntity[] = [];
  const campaigns = old.campaigns.map((campaign) => {
    const {
      world,
      party: { members, ...party },
      switches,
      pace,
      ...rest
    } = campaign;
    const { id, created } = rest;
    const after = newest.get(id) ?? created;
    const ground: Fact[] = world.journey ? [{ is: 'ground', ground: groundOf(world.journey) }] : [];
    const place = campaign === open ? whereabouts(prefs, campaign) : [];
    entries.push(plain(carriedOver(campaign, [...worldFacts(world), ...ground], after + 0.75, stampOf(id))));
    if (place.length > 0) entries.push(plain(carriedOver(campaign, place, after + 0.875, stampOf(id))));
    members.forEach((member, index) => {
      const namesakes = members.slice(0, index).filter(({ name }) => name === member.name).length;
      const own = idFrom(id, 'member', member.name, namesakes);
      things.push(
        stamped({ is: 'member' as const, id: own, campaign: id, created: created + index, ...member }, id),
      );
    });
    return stamped({ ...rest, firstWeather: world.weather, ...party, ...switches, ...pace }, id);
  });

  const places = withoutCopies(old);
  for (const building of places.buildings)
    things.push(stamped({ is: 'building' as const, created: building.time, ...building }, building.campaign));
  return {
    campaigns,
    sessions: old.sessions.map((session) => stamped(session, session.campaign)),
    things,
    tables: old.tables.map((table) => ({ id: table.id, stamp: stampOf(), table })),
    creatures: old.creatures.map((creature) => stamped(creature)),
    versions: [...versions, ...places.versions],
    aside: old.aside,
    entries,
    rolls,
    pictures: [],
    prefs: choices.map((pref) =>
      open && ['ward', 'level'].includes(pref.id) ? { ...pref, id: `${pref.id} ${open.id}` } : pref,
    ),
  };
};
