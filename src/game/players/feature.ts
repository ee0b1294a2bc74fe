import type { Feature } from '../core';
import { notePosition, type PlayersState } from './positions';

declare module '../core/extensions' {
  interface World {
    players: PlayersState;
  }
}

export const playersFeature: Feature = {
  version: 1,
  initialState: () => ({ players: { positions: [] } }),
  listeners: {
    at: notePosition,
    below: notePosition,
    ground: notePosition,
    halted: notePosition,
    inWard: notePosition,
    journey: notePosition,
    marched: notePosition,
  },
};
