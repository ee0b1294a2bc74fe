import type { ReactNode } from 'react';
import { heldIn } from '../../game/core';
import type { EntryProps, ScreenFeature } from '../frame';
import { Situation } from './situation';

function ReactionActions({ entry }: EntryProps): ReactNode {
  const [reaction] = heldIn(entry, 'reaction');
  return reaction && <Situation entry={entry.id} reaction={reaction} />;
}

export const encounterScreen: ScreenFeature = {
  slots: { otherActions: ReactionActions },
};
