import type { ScreenFeature } from '../frame';
import { ReactionModifier, situationActions } from './situation';

export const encounterScreen: ScreenFeature = {
  entryActions: situationActions,
  slots: { dice: ReactionModifier },
};
