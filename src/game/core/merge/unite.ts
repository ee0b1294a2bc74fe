import { losingVersion } from '../losers';
import type { MoveContext } from '../move-context';
import { recordKindOf, type Records } from '../record-kinds';
import { byAge, isLive, type Session } from '../schemas';
import type { Loser } from '../versioning';
import { fullyRead, type CampaignData } from './campaign-data';
import { mergedEntry } from './compare-play';
import { campaignWithChangedIds } from './new-ids';
import { matchBroughtToCauses } from './with-brought';

/** Returns a campaign in which some ids have given way to others, which stand for the same records. */
export const withAliases = (
  context: MoveContext,
  data: CampaignData,
  aliases: Map<string, string>,
): CampaignData =>
  [...aliases].every(([from, to]) => from === to)
    ? data
    : campaignWithChangedIds(fullyRead(context, data), (id) => aliases.get(id) ?? id);

/** Finds the sessions of `side` that `other` started earlier under the same name, and gives their ids there. */
function sameSessions(side: CampaignData, other: CampaignData): Map<string, string> {
  const onlyIn = (one: CampaignData, rest: CampaignData): Session[] =>
    [...one.sessions.values()].filter(({ id }) => !rest.sessions.has(id));
  const isSame = (ours: Session, theirs: Session): boolean =>
    theirs.formerIds?.includes(ours.id) ||
    (isLive(ours) &&
      isLive(theirs) &&
      ours.name.toLowerCase() === theirs.name.toLowerCase() &&
      byAge(theirs, ours) < 0);
  const candidates = onlyIn(other, side);
  return new Map(
    onlyIn(side, other).flatMap((session): [string, string][] => {
      const twin = candidates.find((theirs) => isSame(session, theirs));
      return twin ? [[session.id, twin.id]] : [];
    }),
  );
}

function withSharedSessions(context: MoveContext, side: CampaignData, other: CampaignData): CampaignData {
  const aliases = sameSessions(side, other);
  const renamed = withAliases(context, side, aliases);
  const sessions = new Map(renamed.sessions);
  for (const [formerId, id] of aliases) {
    const [ours, theirs] = [sessions.get(id), other.sessions.get(id)];
    if (!ours || !theirs) continue;
    const formerIds = [...new Set([...(theirs.formerIds ?? []), ...(ours.formerIds ?? []), formerId])].sort();
    sessions.set(id, {
      ...ours,
      created: theirs.created,
      formerIds,
      // The list only grows, so its length serves as a stamp that every machine agrees on.
      stamps: { ...ours.stamps, formerIds: formerIds.length },
    });
  }
  return { ...renamed, sessions };
}

/** Takes the union by id of two copies of one campaign. What loses is kept among its versions. */
export function unite(context: MoveContext, ours: CampaignData, theirs: CampaignData): CampaignData {
  const { game, records } = context;
  const [here, there] = [
    withSharedSessions(context, ours, theirs),
    withSharedSessions(context, theirs, ours),
  ];
  const versions = new Map([...there.versions, ...here.versions]);
  const rolls = new Map([...there.rolls, ...here.rolls]);

  function keepLoser(store: string, of: string, loser: Loser, dice?: Records['rolls']): void {
    const version = losingVersion(store, of, loser);
    if (versions.has(version.id)) return;
    versions.set(version.id, version);
    if (dice) rolls.set(version.id, { ...dice, id: version.id });
  }

  function merged<Name extends 'campaigns' | 'sessions' | 'things'>(
    store: Name,
    one: Records[Name] | undefined,
    other: Records[Name],
  ): Records[Name] {
    if (!one) return other;
    const { kept, lost } = recordKindOf(game, store).merged(one, other);
    for (const loser of lost) keepLoser(store, one.id, loser);
    return kept;
  }

  const [sessions, things, entries] = [new Map(here.sessions), new Map(here.things), new Map(here.entries)];
  for (const [id, session] of there.sessions) sessions.set(id, merged('sessions', sessions.get(id), session));
  for (const [id, thing] of there.things) things.set(id, merged('things', things.get(id), thing));

  const disputes = [...there.entries].flatMap(([id, entry]) => {
    const own = entries.get(id);
    const { kept, lost } = own ? mergedEntry(game, own, entry) : { kept: entry, lost: [] };
    entries.set(id, kept);
    return own && (kept !== own || lost.length > 0) ? [{ id, isTheirs: kept !== own, lost }] : [];
  });
  matchBroughtToCauses(entries);
  records.expect(
    'rolls',
    disputes.map(({ id }) => id),
  );
  for (const { id, isTheirs, lost } of disputes) {
    const [winner, loser] = isTheirs ? [there, here] : [here, there];
    const dice = loser.rolls.has(id) ? (loser.rolls.get(id) ?? records.get('rolls', id)) : undefined;
    for (const version of lost) keepLoser('entries', id, version, dice);
    if (winner.rolls.has(id)) rolls.set(id, winner.rolls.get(id));
  }

  return {
    id: here.id,
    campaign: there.campaign ? merged('campaigns', here.campaign, there.campaign) : here.campaign,
    pictures: new Map([...there.pictures, ...here.pictures]),
    ...{ sessions, things, entries, versions, rolls },
  };
}
