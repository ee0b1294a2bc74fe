import { grouped } from '../../engine/common';
import { labelOf } from '../../engine/region';
import { withFields } from '../../import/pages/front-matter';
import { linkTo, nameIn } from '../../import/pages/links';
import {
  isBeingRun,
  selectionOf,
  type Entry,
  type Move,
  type MoveContext,
  type Notice,
  type View,
} from '../core';
import { addPage, setFields } from './moves';
import { fieldOf, oncePer, type Page, type Spot } from './page';
import { pageNamed, pagesOf, writtenPages } from './pages';
import { areaOf, isInArea, placeOf, placesAround, readSpot, writtenSpot } from './spots';

// These functions put a page at a place, say what is at one, and show it when the party arrives.

/** Returns the referee's pages whose own `at` field is this hex or ward. */
export const pagesAtSpot = (view: View, area: Spot): Page[] =>
  writtenPages(view).filter((page) => isInArea(writtenSpot(page), area));

/** Of what was rolled, only a person goes where their `at` field says. */
const placedPages = oncePer((view: View) =>
  pagesOf(view).filter((page) => fieldOf(page, 'at') && (!page.remembered || page.kind === 'person')),
);

const pagesByPlace = oncePer((view: View) => grouped(placedPages(view), (page) => placeOf(view, page)?.id));

/** Returns the pages that are at a place. What is in its hex or ward is there too, if it is all of that. */
export function pagesAt(view: View, place: Page): Page[] {
  const area = place.kind === 'place' && areaOf(place);
  const inArea = area ? placedPages(view).filter((page) => isInArea(writtenSpot(page), area)) : [];
  return [...(pagesByPlace(view).get(place.id) ?? []), ...inArea].filter(({ id }) => id !== place.id);
}

export const spotWords = ({ hex, ward }: Spot): string => (hex ? labelOf(hex) : `Ward ${ward}`);

/** Puts a page in a hex or a ward, or at the page of that name, which is made if need be. Blank text means nowhere. */
export const putAt =
  (id: string, typed: string): Move =>
  (context) => {
    const [spot, name] = [readSpot(typed), nameIn(typed)];
    if (spot ?? !name) return setFields(id, { at: spot && spotWords(spot), room: undefined })(context);
    if (/^(hex|ward)?[\s\d.,]+$/i.test(name))
      throw new Error(
        `“${name}” is no hex or ward. Write a hex as its four digits, such as 0107, or a ward as Ward 2.`,
      );
    const known = pageNamed(context, name);
    if (known && [known, ...placesAround(context, known)].some((place) => place.id === id))
      throw new Error('A place cannot be inside itself.');
    context.setUndoLabel(`the move to ${name}`);
    const place = known ?? addPage(context, name, withFields('', { kind: 'place' }));
    setFields(id, { at: linkTo(place.name), room: undefined })(context);
  };

/**
 * Shows the first of a place's pages, unless `entry` holds an encounter to run or has put an event in the result. It
 * returns offers to open the rest.
 */
export function showOnArrival(
  context: MoveContext,
  pages: Page[],
  entry?: Entry,
): NonNullable<Notice['offers']> {
  const shown = selectionOf('entry', context.outcome.selected);
  const isEventShown = shown && context.get('entries', shown.id)?.broughtBy;
  const [first] = entry && (isEventShown || isBeingRun(context.game, entry)) ? [] : pages;
  if (first) context.select({ kind: 'page', id: first.id });
  return pages
    .filter((page) => page !== first)
    .map(({ id, name }) => ({
      label: `Open the page of ${name}`,
      move: (later) => later.select({ kind: 'page', id }),
    }));
}
