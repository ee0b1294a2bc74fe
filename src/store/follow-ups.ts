import type { Line } from '../display/form';
import { isWithin } from '../engine/dice/path';
import type { Roll } from '../engine/roll';
import type { TreasureMap } from '../engine/treasure/hoard';
import { act, fresh, logRoll, readRoll, roll } from './rolling';

// Rolls that grow out of a line of an earlier entry, and link back to it.

export const rollLair = (entry: string, path: string, owner: string, type: string): Promise<unknown> =>
  roll('rollHoard', ({ switches }) => ({ type, owner, switches }), { entry, path });

function mapAt(value: unknown, path: string): TreasureMap | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if ('guardian' in value && 'path' in value && value.path === path) return value as TreasureMap;
  return Object.values(value).reduce<TreasureMap | undefined>(
    (found, part) => found ?? mapAt(part, path),
    undefined,
  );
}

/** What the map leads to was rolled with it (T10), so its dice are carried over and nothing is thrown. */
export const followMap = (entry: string, { path, detail }: Line): Promise<unknown> =>
  act('following the map', async (tx, campaign) => {
    const source = await readRoll(tx, entry);
    const result = mapAt(source.result, path);
    if (!result) return;
    const own = source.throws.filter((made) => made.path !== path && isWithin(made.path, path));
    // A map's first throw is the one for its kind, named `map`.
    const at = own[0]?.path.replace(/\/map$/, '') ?? path;
    const { switches } = source.inputs as Roll<'rollMap'>['inputs'];
    logRoll(
      tx,
      campaign,
      { roller: 'rollMap', inputs: { at, switches }, result: { ...result, path: at }, throws: own },
      { entry, path, what: detail },
    );
  });

export const openDoor = (entry: string, path: string): Promise<unknown> =>
  act('the roll', async (tx, campaign) => {
    const { inputs, result } = (await readRoll(tx, entry)) as Roll<'stockLevel'>;
    const index = result.rooms.findIndex((room) => isWithin(path, room.path));
    const monster = result.rooms[index]?.monster;
    if (!monster) return;
    logRoll(
      tx,
      campaign,
      fresh('openDoor', { level: inputs.level, room: index + 1, monster, party: campaign.party }),
      { entry, path },
    );
  });

/** Logged like any roll, but the fight stays in view. */
export const rollInitiative = (entry: string): Promise<unknown> =>
  act('the roll', (tx, campaign) => {
    logRoll(tx, campaign, fresh('rollInitiative', {}), { entry, path: '' });
    tx.also.selected = entry;
  });
