import { unglossed } from '../../engine/people';
import { linksIn, withoutPageLinks } from '../../import/pages/links';
import { oncePer, pageLinked, pagesOf, pageWithId, placeRemarks, withRemarks, type Page } from '../binder';
import { buildingIn, pageRemarks, signOf } from '../city';
import {
  capital,
  factsIn,
  heldIn,
  searchable,
  type Entry,
  type EntryId,
  type ResultSelection,
  type View,
} from '../core';
import { roomPath } from '../dungeon';
import { personIn } from '../people';
import { hexName, pinId, rolledPin } from '../region';
import { hearingIn, pinWithKey } from '../rumours';

export interface Name {
  name: string;
  to: ResultSelection;
}

export const nameOfPage = ({ id, name, remembered }: Page): Name => ({
  name,
  to: remembered?.to ?? { kind: 'page', id },
});

/** Does the same, and says what has become of it, as in "Odda (dead)". */
export const nameAsItStands = (view: View, page: Page): Name => ({
  ...nameOfPage(page),
  name: withRemarks(page.name, pageRemarks(view, page)),
});

const plainWords = (text: string): string => searchable(text.replace(/['’]s\b/gi, ''));

/** People leave out a name's article and its bracketed note. */
const asTyped = oncePer(({ name }: Page) => plainWords(unglossed(name).replace(/^the /, '')));

/** Returns the pages that a text links to or names in plain words. A name that is part of a longer one does not count. */
export function pagesNamedIn(view: View, text: string): Page[] {
  const words = plainWords(withoutPageLinks(text));
  const named = pagesOf(view).filter(
    (page) => asTyped(page).trim().length > 2 && !/^an? /i.test(page.name) && words.includes(asTyped(page)),
  );
  const isAlone = (page: Page): boolean =>
    named
      .filter((other) => asTyped(other).length > asTyped(page).length)
      .reduce((rest, other) => rest.replaceAll(asTyped(other), ' | '), words)
      .includes(asTyped(page));
  const linked = linksIn(text).flatMap(({ name }) => pageLinked(view, name) ?? []);
  return [...new Map([...linked, ...named.filter(isAlone)].map((page) => [page.id, page])).values()];
}

/** Returns what the rumour in this entry points at, if that is still there to open. */
export function subjectsOfRumour(view: View, entry: EntryId): Name[] {
  const { target, pages = [] } = hearingIn(view, entry) ?? {};
  if (!target) return pages.map((page) => nameAsItStands(view, page));
  const { kind, id, room } = target;
  if (kind === 'person' || kind === 'place') {
    const pin = kind === 'place' ? pinWithKey(view, id) : undefined;
    const page = pageWithId(view, pin?.page ?? pin?.id ?? id);
    return page ? [nameAsItStands(view, page)] : [];
  }
  const place = view.world.playable.entries.get(id)?.place;
  const name = room
    ? view.game.placeName(view, id, room)?.full
    : place && (kind === 'lair' ? rolledPin(view, id)?.name : `The hoard (${place})`);
  const to = { kind: 'entry' as const, id, path: room ? roomPath(room) : undefined };
  return name ? [{ name: withRemarks(name, placeRemarks(view, pinId(id))), to }] : [];
}

/** Returns the known people and places that an entry is about, the most specific first. */
export function namesIn(view: View, entry: Entry): Name[] {
  const building = buildingIn(view, entry);
  const people = [
    ...heldIn(entry, 'person').map(({ id }) => id),
    ...factsIn(entry, 'spoke').map(({ person }) => person),
  ];
  const pins = [entry.id, ...factsIn(entry, 'heard').flatMap(({ pin }) => pin ?? [])].flatMap(
    (key) => rolledPin(view, key) ?? [],
  );
  const hexes = pins.length > 0 ? pins : factsIn(entry, 'here');
  return [
    ...subjectsOfRumour(view, entry.id),
    ...(building ? [{ name: signOf(building), to: { kind: 'page' as const, id: building.id } }] : []),
    ...people
      .flatMap((id) => personIn(view, id) ?? [])
      .map(({ id, name }): Name => ({ name, to: { kind: 'page', id } })),
    ...hexes.map(({ hex }): Name => ({ name: capital(hexName(hex)), to: { kind: 'hex', hex } })),
  ];
}
