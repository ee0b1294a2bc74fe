import { plainDisplay } from './display';
import type { World } from './extensions';
import type { Fact } from './facts';
import type { Move, MoveContext } from './move-context';
import type { Entry, EntryId } from './schemas';
import { isKnownToPlayers } from './state';
import { within } from './typed-text';

/** Logs a hidden fact about an entry in that entry's session, so that it is deleted with that session. */
export function markEntry(
  context: MoveContext,
  { session, display }: Entry,
  words: string,
  fact: Fact,
): void {
  context.log({
    move: 'mark',
    hidden: true,
    session,
    display: plainDisplay(display.place, words),
    facts: [fact],
  });
}

export const markSeen =
  (entry: string, seen: boolean): Move =>
  (context) =>
    markEntry(context, context.entry(entry), `marking it as ${seen ? 'seen' : 'unseen'}`, {
      is: 'seen',
      entry,
      seen,
    });

export const annotate =
  (entry: string, path: string, note: string): Move =>
  (context) =>
    markEntry(context, context.entry(entry), 'a note on a room', {
      is: 'noted',
      entry,
      path,
      note: within('note', note),
    });

/** Returns the fact that makes an entry known to the players, or no fact if it is known already. */
export const revealing = (world: World, entry: EntryId | undefined): Fact[] =>
  entry === undefined || isKnownToPlayers(world, entry) ? [] : [{ is: 'seen', entry, seen: true }];
