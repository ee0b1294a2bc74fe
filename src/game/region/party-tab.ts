import type { Tab, View } from '../core';
import { marshMapOf } from './map';
import { whereIsParty } from './standing';

/** Returns the tab that shows where the party is, or undefined if nothing has yet put it anywhere. */
export function tabOfParty(view: View): Tab | undefined {
  const { kind } = whereIsParty(view);
  if (kind === 'ward') return 'city';
  if (kind === 'below') return 'dungeon';
  return kind === 'journey' || marshMapOf(view) || view.world.party.hasMarched ? 'marsh' : undefined;
}
