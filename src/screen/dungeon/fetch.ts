import { onDemand } from '../../ui/on-demand';
import { PaperMap } from './fetch-paper';

// All that only a dungeon needs loads apart, when the first is rolled.

const parts = (): Promise<typeof import('./parts')> => import('./parts');

export const RoomResult = onDemand(async () => ({ default: (await parts()).RoomResult }));
export const KeyActions = onDemand(async () => ({ default: (await parts()).KeyActions }));

export const fetchDungeonParts = (): Promise<unknown> =>
  Promise.allSettled([RoomResult, KeyActions, PaperMap].map((part) => part.fetch()));
