import { hexOf } from '../../engine/region';
import { capital, type View } from '../core';
import { hexName } from '../region';
import { nameOfPage, pagesNamedIn, type Name } from './names-in';

/** Returns the level where a stash was made, or what its name names, or else its hex. */
export function namesOfStash(view: View, place: string): Name[] {
  const spot = view.world.ledger.stashSpots.get(place) ?? '';
  const level = view.game.placeName(view, spot);
  if (level) return [{ name: level.full, to: { kind: 'entry', id: spot } }];
  const named = pagesNamedIn(view, place).map(nameOfPage);
  const [, key] = /^hex (\d+)$/.exec(spot) ?? [];
  if (named.length > 0 || !key) return named;
  const hex = hexOf(Number(key));
  return [{ name: capital(hexName(hex)), to: { kind: 'hex', hex } }];
}
