import { dateAndTime, withDates } from '../dates';
import { nameOf } from '../display';
import type { Game } from '../game';
import type { MoveContext } from '../move-context';
import type { Change } from '../record-kinds';
import { replay } from '../replay';
import { byAge, isLive, type Campaign, type CampaignId, type Entry } from '../schemas';
import { openCampaign } from '../start-play';
import { counted } from '../words';

// A split is two campaigns that were one, until they were played on differently in two places.

/** Says how far a line of play has come. */
export interface LineOfPlay {
  time: number;
  /** Counts its entries, and names the last one that the log shows. */
  length: number;
  last?: string;
}

/** `main` has stayed the campaign, and `other` has been set apart from it. */
export interface Split {
  main: LineOfPlay & { campaign: Campaign };
  other: LineOfPlay & { campaign: Campaign };
  /** The line that was here before the move is the one that has stayed. */
  isMainOurs: boolean;
}

export function lineOf(game: Game, campaign: Campaign | undefined, all: Iterable<Entry>): LineOfPlay {
  const entries = [...all].sort(byAge);
  const shown = entries.filter((entry) => isLive(entry) && !entry.hidden);
  const last = shown.at(-1);
  const { time } = replay(game, game.newWorld(campaign), entries).clock;
  return { time, length: shown.length, last: last && nameOf(last.display) };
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
  const stamps = new Set(context.records.history(main.id).map(({ stamp }) => stamp));
  // Ours is the line that has more of the entries that were here, in the same versions.
  const kept = ({ id }: Campaign): number =>
    entriesAfterChanges(context, id).filter(({ stamp }) => stamps.has(stamp)).length;
  return {
    main: { ...lineAfterChanges(context, main), campaign: main },
    other: { ...lineAfterChanges(context, other), campaign: other },
    isMainOurs: kept(main) >= kept(other),
  };
}

/** Returns the campaigns that some changes set apart from a campaign that was here before them. */
export function setApartBy(changes: Change[]): Campaign[] {
  const added = changes.flatMap(({ store, before, after }) =>
    store === 'campaigns' && !before && after ? [after as Campaign] : [],
  );
  return added.filter(({ otherLineOf }) => otherLineOf && !added.some(({ id }) => id === otherLineOf));
}

/** Returns the split of each campaign that has been set apart, by default by this move. */
export const splitsIn = (context: MoveContext, apart = setApartBy(context.changes)): Split[] =>
  apart.flatMap((other) => {
    const main = context.get('campaigns', other.otherLineOf ?? '');
    return main ? splitOf(context, main, other) : [];
  });

export const lineWords = ({ time, length, last, campaign }: Split['main']): string =>
  `${dateAndTime({ campaign }, time)}${last === undefined ? '' : `, after “${withDates({ campaign }, last)}”`} (${counted(length, 'entry', 'entries')})`;

/** Tells the referee of some splits, by default the move's own, and returns whether there are any. */
export function announceSplits(context: MoveContext, splits = splitsIn(context)): boolean {
  const sentences = splits.map(
    ({ main, other }) =>
      `“${main.campaign.name}” was played on differently in two places. It goes on from ${lineWords(main)}. The other, at ${lineWords(other)}, is kept whole as “${other.campaign.name}”.`,
  );
  const offers = splits.map(({ other: { campaign } }) => ({
    label: `Open ${campaign.name}`,
    move: openCampaign(campaign.id),
  }));
  // Opening it again drops the selection and the steps of Undo, which may belong to the other line.
  if (splits.some(({ main }) => main.campaign.id === context.input.campaign))
    context.outcome.opens = context.input.campaign;
  if (splits.length > 0) context.tell(sentences.join(' '), ...offers);
  return splits.length > 0;
}
