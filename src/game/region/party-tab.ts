import type { Move, Tab, View } from '../core';
import { marshMapOf } from './map';
import { whereIsParty } from './standing';

/** Returns the tab that shows where the party is. With no map and no journey, none shows a party outdoors. */
export function tabOfParty(view: View): Tab | undefined {
  const { kind } = whereIsParty(view);
  if (kind === 'ward') return 'city';
  if (kind === 'below') return 'dungeon';
  return kind === 'journey' || marshMapOf(view) ? 'marsh' : undefined;
}

/** Wraps a move so that, if it takes the party to another kind of place, the tab of that place opens. */
export const followingParty =
  (move: Move): Move =>
  (context) => {
    const before = tabOfParty(context);
    move(context);
    const after = tabOfParty(context);
    if (after !== before) context.outcome.stage = after ?? 'marsh';
  };
