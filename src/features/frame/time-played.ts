import { whenPlayed } from '../../game/campaign';
import type { Entry, Session, View } from '../../game/core';
import { noonOf } from '../../ui/dates';

/**
 * Returns a timestamp within the real day on which a session was played. It uses the day that the referee
 * typed if there is one, and otherwise works it out from the entries.
 */
export const timePlayed = (
  { game }: View,
  { playedOn, created }: Session,
  entries: readonly Entry[],
): number => (playedOn ? noonOf(playedOn) : (whenPlayed(game, entries) ?? created));
