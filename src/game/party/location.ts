import { groundOf, underfoot, type Ground } from '../../engine/region';
import type { World } from '../core';
import type { Below, Journey, Outdoors } from './state';

export function outdoorsOf({ party: { location } }: World): Outdoors {
  return 'outdoors' in location ? location.outdoors : location;
}

export function partyBelow({ party: { location } }: World): Below | undefined {
  return location.kind === 'below' ? location.below : undefined;
}

/** Returns the unfinished journey, if any. It is paused while the party is in a ward or a dungeon. */
export function underWay(world: World): Journey | undefined {
  const outdoors = outdoorsOf(world);
  return outdoors.kind === 'journey' ? outdoors.journey : undefined;
}

/** Returns the journey under way, or else the one that brought the party here, until it is ended. */
export function lastJourney(world: World): Journey | undefined {
  const outdoors = outdoorsOf(world);
  return outdoors.kind === 'journey' ? outdoors.journey : outdoors.cameBy;
}

/** Returns the ground of the journey's present leg, or with no journey the ground where the party stands. */
export function groundNow(world: World): Ground {
  const journey = underWay(world);
  return journey ? groundOf(underfoot(journey)) : outdoorsOf(world).ground;
}
