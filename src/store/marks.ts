import { nextMoment } from './log';
import type { Building, Campaign, Mark, Records } from './records';
import { act } from './rolling';
import { getState } from './state';

/** Changes the referee's mark on one path of an entry. */
export const mark = (
  id: string,
  path: string,
  change: (mark: Mark, campaign: Campaign) => Mark,
): Promise<unknown> =>
  act('the mark', async (tx, campaign) => {
    const entry = await tx.get('entries', id);
    if (!entry) return;
    const before = entry.marks[path] ?? {};
    tx.put('entries', {
      ...entry,
      marks: { ...entry.marks, [path]: { ...before, ...change(before, campaign) } },
    });
  });

export const toggleFound = (id: string, path: string): Promise<unknown> =>
  mark(id, path, ({ found }, { session, world }) => ({
    found: found ? undefined : { session, time: world.time, created: nextMoment(getState()) },
  }));

export const creatureId = (name: string): string => name.toLowerCase();

/** A creature's stat line and lair type are remembered by its name, for every campaign. */
export const noteCreature = (name: string, change: Partial<Records['creatures']>): Promise<unknown> =>
  act('the creature’s note', async (tx) => {
    const id = creatureId(name);
    tx.put('creatures', { id, name, ...(await tx.get('creatures', id)), ...change });
  });

export const noteBuilding = (id: string, change?: Partial<Building>): Promise<unknown> =>
  act('the change to a building', async (tx) => {
    const building = await tx.get('buildings', id);
    if (building && change) tx.put('buildings', { ...building, ...change });
    else tx.delete('buildings', id);
  });
