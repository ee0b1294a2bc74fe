import type { Ground, Hex } from '../../engine/region';
import type { Entry, EntryId, World } from '../core';
import { isPartWay } from '../marsh';
import { groundNow, outdoorsOf } from '../party';

/** Where the party took itself to be. In a ward or on a level, `hex` is where it would come out. */
export interface Position {
  ward?: number;
  site?: EntryId;
  /** For a lost party, this is the hex that it thought it was in. */
  hex?: Hex;
  /** The party had yet to reach whatever is in its hex. */
  isPartWay?: boolean;
  /** This is absent for a party that has no map and has not set out, since nothing says where that one is. */
  ground?: Ground;
}

export interface PlayersState {
  /** Lists each change of the party's position, oldest first, with the real time of the entry that made it. */
  positions: { created: number; position: Position }[];
}

function positionNow(world: World): Position {
  const { location, hasMarched } = world.party;
  const { kind, hex, believed = hex } = outdoorsOf(world);
  return {
    ward: location.kind === 'ward' ? location.ward : undefined,
    site: location.kind === 'below' ? location.below.site : undefined,
    hex: believed && [believed[0], believed[1]],
    isPartWay: isPartWay(world),
    ground: hex || hasMarched || kind === 'journey' ? { ...groundNow(world) } : undefined,
  };
}

/** Notes the party's position after a fact that may have changed it. */
export function notePosition(world: World, _: unknown, { created }: Entry): void {
  const { positions } = world.players;
  const position = positionNow(world);
  if (positions.at(-1)?.created === created) positions.pop();
  if (JSON.stringify(positions.at(-1)?.position) !== JSON.stringify(position))
    positions.push({ created, position });
}

const NOWHERE: Position = {};

export const positionBefore = ({ players }: World, entry: Entry): Position =>
  players.positions.findLast(({ created }) => created < entry.created)?.position ?? NOWHERE;

export const positionAfter = ({ players }: World, entry: Entry): Position =>
  players.positions.findLast(({ created }) => created <= entry.created)?.position ?? NOWHERE;
