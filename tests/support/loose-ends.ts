import { allFinds, allLooseEnds, isClosed } from '../../src/game/campaign';

/** Returns the loose ends that End session lists as open. */
export const looseEnds = (view) => allLooseEnds(view).filter((end) => !isClosed(view, end));

/** Returns the entries of the hoards and keys that the screen lists as still to be found. */
export const stillToBeFound = (view) =>
  allFinds(view)
    .filter((find) => !isClosed(view, find))
    .map(({ at }) => view.world.playable.entries.get(at.id));
