import { nameOf } from '../display';
import type { Game } from '../game';
import type { Move, MoveContext } from '../move-context';
import { replay } from '../replay';
import { byAge, isLive, type Campaign, type CampaignId, type Entry } from '../schemas';
import { dayAndTime } from '../words';

// A split is two campaigns that were one, until they were played on differently in two places.

export interface LineOfPlay {
  campaign: Campaign;
  time: number;
  /** Counts its entries, and names the last one. */
  length: number;
  last?: string;
  /** It is the line that was here before the move. */
  isOurs?: boolean;
}

/** `main` has the campaign's name, and `other` is named after it. */
export interface Split {
  main: LineOfPlay;
  other: LineOfPlay;
}

export function lineOf(game: Game, campaign: Campaign, all: Iterable<Entry>): LineOfPlay {
  const entries = [...all].sort(byAge);
  const last = entries.findLast(isLive);
  const { time } = replay(game, game.newWorld(campaign), entries).clock;
  return { campaign, time, length: entries.filter(isLive).length, last: last && nameOf(last.display) };
}

function entriesAfterChanges(context: MoveContext, campaign: CampaignId): Entry[] {
  const written = context.changes.filter(({ store }) => store === 'entries');
  const ids = new Set([...context.records.history(campaign), ...written].map(({ id }) => id));
  return [...ids]
    .flatMap((id) => context.get('entries', id) ?? [])
    .filter((entry) => entry.campaign === campaign);
}

/** Returns a campaign's line of play as the move has left it so far. */
export const lineAfterChanges = (context: MoveContext, campaign: Campaign): LineOfPlay =>
  lineOf(context.game, campaign, entriesAfterChanges(context, campaign.id));

function splitOf(context: MoveContext, main: Campaign, other: Campaign): Split {
  const former = context.records.history(context.records.get('campaigns', main.id) ? main.id : other.id);
  const stamps = new Set(former.map(({ stamp }) => stamp));
  // Ours is the line that has more of the entries that were here, in the same versions.
  const kept = ({ id }: Campaign): number =>
    entriesAfterChanges(context, id).filter(({ stamp }) => stamps.has(stamp)).length;
  const isOurs = kept(main) >= kept(other);
  return {
    main: { ...lineAfterChanges(context, main), isOurs },
    other: { ...lineAfterChanges(context, other), isOurs: !isOurs },
  };
}

/** Returns the splits that a move's changes bring to the campaigns that were here before it. */
export const splitsIn = (context: MoveContext): Split[] =>
  context.changes.flatMap(({ store, before, after }) => {
    const [was, other] = store === 'campaigns' ? ([before, after] as (Campaign | undefined)[]) : [];
    const main = other?.otherLineOf === undefined ? undefined : context.get('campaigns', other.otherLineOf);
    const isNews = other?.otherLineOf !== was?.otherLineOf;
    return main && other && isNews && (was || context.records.get('campaigns', main.id))
      ? splitOf(context, main, other)
      : [];
  });

/** Makes the other line of a split the main one, by exchanging their names. */
export function exchangeLines(context: MoveContext, { main, other }: Split): void {
  context.put('campaigns', { ...other.campaign, name: main.campaign.name, otherLineOf: undefined });
  context.put('campaigns', { ...main.campaign, name: other.campaign.name, otherLineOf: other.campaign.id });
}

export const openCampaign =
  (campaign: CampaignId): Move =>
  (context) =>
    void (context.outcome.opens = campaign);

export const lineWords = ({ time, last }: LineOfPlay): string =>
  `${dayAndTime(time)}${last === undefined ? '' : `, after “${last}”`}`;

/** Tells the referee of the move's splits, if it has any. A tab on either line goes to the main one. */
export function announceSplits(context: MoveContext): boolean {
  const splits = splitsIn(context);
  const sentences = splits.map(
    ({ main, other }) =>
      `“${main.campaign.name}” was played on differently in two places. It goes on from ${lineWords(main)}. The other line, at ${lineWords(other)}, is kept whole as “${other.campaign.name}”.`,
  );
  const offers = splits.map(({ other: { campaign } }) => ({
    label: `Open ${campaign.name}`,
    move: openCampaign(campaign.id),
  }));
  const open = splits.find(({ main, other }) =>
    [main.campaign.id, other.campaign.id].includes(context.input.campaign),
  );
  if (open) context.outcome.opens = open.main.campaign.id;
  if (splits.length > 0) context.tell(sentences.join(' '), ...offers);
  return splits.length > 0;
}
