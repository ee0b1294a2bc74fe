import { isKnownToPlayers, type View } from '../core';
import { dungeonOf, oncePer, type Page } from './page';
import { pagesOf, pageWithId } from './pages';
import { isSettlement } from './place-types';
import { areaOf, isInArea, placesAround, spotOf } from './spots';
import type { Closure, PlaceState } from './state';

// These functions say what has become of a place. With `isForPlayers`, only the changes that were shown count.

/** Returns the key under which facts name a place. A dungeon keeps it when the referee gives it a page. */
export const placeKeyOf = (page: Page): string => dungeonOf(page) ?? page.id;

const hasNoChanges = ({ world }: View): boolean => world.binder.placeChanges.size === 0;

export function placeStateOf({ world }: View, page: Page, isForPlayers = false): PlaceState {
  return [...new Set([page.id, placeKeyOf(page)])]
    .flatMap((key) => world.binder.placeChanges.get(key) ?? [])
    .filter(({ entry }) => !isForPlayers || isKnownToPlayers(world, entry))
    .reduce<PlaceState>((state, { change }) => ({ ...state, ...change }), {});
}

/** Says whether the place with this id, or one that it is inside, is shut or destroyed. */
export function closureOf(view: View, id: string | undefined, isForPlayers = false): Closure | undefined {
  const page = hasNoChanges(view) ? undefined : pageWithId(view, id);
  return (page ? [page, ...placesAround(view, page)] : [])
    .map((place) => placeStateOf(view, place, isForPlayers).closure)
    .find(Boolean);
}

/** Returns the faction that has taken the place with this id, under the name that it has now. */
export function holderOf(view: View, id: string | undefined, isForPlayers = false): PlaceState['holder'] {
  const page = hasNoChanges(view) ? undefined : pageWithId(view, id);
  const holder = page && placeStateOf(view, page, isForPlayers).holder;
  return holder && { id: holder.id, name: pageWithId(view, holder.id)?.name ?? holder.name };
}

const placesOf = oncePer((view: View) => pagesOf(view).filter(({ kind }) => kind === 'place'));

const changedPlaces = (view: View): Page[] =>
  placesOf(view).filter((page) =>
    [page.id, placeKeyOf(page)].some((key) => view.world.binder.placeChanges.has(key)),
  );

/** Lists the changes of price that bear on a place: its own, and those of its ward or its village. */
export function priceChangesAt(
  view: View,
  id: string | undefined,
  isForPlayers = false,
): { place: Page; percent: number }[] {
  const page = hasNoChanges(view) ? undefined : pageWithId(view, id);
  if (!page) return [];
  const [spot, around] = [spotOf(view, page), [page, ...placesAround(view, page)].map((one) => one.id)];
  return changedPlaces(view).flatMap((place) => {
    const { percent } = placeStateOf(view, place, isForPlayers);
    const area = percent && isSettlement(place) && areaOf(place);
    return percent && (around.includes(place.id) || (area && isInArea(spot, area))) ? { place, percent } : [];
  });
}

/** Returns what the usual prices are multiplied by at a place (S225). */
export const priceFactorAt = (view: View, id: string | undefined, isForPlayers = false): number =>
  priceChangesAt(view, id, isForPlayers).reduce((factor, { percent }) => (factor * (100 + percent)) / 100, 1);

/** Words a change of price, as "25% higher". */
export const percentWords = (percent: number): string =>
  `${Math.abs(percent)}% ${percent > 0 ? 'higher' : 'lower'}`;

/** Says in a few words what has become of a place, such as "shut" or "held by House Ghan". */
export function placeRemarks(view: View, id: string | undefined, isForPlayers = false): string[] {
  const holder = holderOf(view, id, isForPlayers);
  const percent = Math.round(priceFactorAt(view, id, isForPlayers) * 100) - 100;
  const closure = closureOf(view, id, isForPlayers);
  return [
    ...(closure ? [closure] : []),
    ...(holder ? [`held by ${holder.name}`] : []),
    ...(percent && !closure ? [`prices ${percentWords(percent)}`] : []),
  ];
}

/** Puts any remarks after a name, in brackets. */
export const withRemarks = (name: string, remarks: string[]): string =>
  remarks.length > 0 ? `${name} (${remarks.join(', ')})` : name;
