import { plainDisplay, playersLines } from './display';
import type { Fact } from './facts';
import type { Move, MoveContext } from './move-context';
import { isBeingRun } from './rolled-entities';
import type { Entry, EntryId } from './schemas';
import { isKnownToPlayers } from './state';
import { checkedText } from './typed-text';

/** Logs hidden facts about an entry in that entry's session, so that they are deleted with that session. */
export function markEntry(
  context: MoveContext,
  { session, display }: Entry,
  words: string,
  ...facts: Fact[]
): void {
  context.log({
    move: 'mark',
    hidden: true,
    session,
    display: plainDisplay(display.place, words),
    facts,
  });
}

export const markSeen =
  (entry: string, seen: boolean): Move =>
  (context) =>
    markEntry(
      context,
      context.entry(entry),
      seen ? 'showing it to the players' : 'hiding it from the players',
      {
        is: 'seen',
        entry,
        seen,
      },
    );

export const noteOnLine =
  (entry: string, path: string, note: string): Move =>
  (context) =>
    markEntry(context, context.entry(entry), 'a note on a room', {
      is: 'noted',
      entry,
      path,
      note: checkedText('note', note),
    });

/**
 * Returns the fact that makes an entry known to the players in the session in play, or none if it is known
 * already.
 */
export function revealing(context: MoveContext, id: EntryId | undefined): Fact<'seen'>[] {
  if (id === undefined || isKnownToPlayers(context.world, id)) return [];
  const entry = context.entry(id);
  const { players } = entry.display;
  const metNow =
    players && entry.session !== context.campaign.session
      ? {
          place: players.place,
          headline: players.headline,
          lines: playersLines(entry.display),
          isEncounter: isBeingRun(context.game, entry),
        }
      : undefined;
  return [{ is: 'seen', entry: id, seen: true, metNow }];
}

/** The players know of an entry from the moment that it is shown in their window. */
export const showToPlayers =
  (id: EntryId): Move =>
  (context) => {
    const [fact] = revealing(context, id);
    if (fact?.metNow) context.logHidden('mark', fact.metNow.place, 'showing it to the players', fact);
    else if (fact) markSeen(id, true)(context);
  };
