import { grouped } from '../../engine/common';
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

/** These may stand before a person's first name. */
const TITLES = new Set(
  `big black brother captain dame doctor elder father king lady little lord master mistress mother old prince
  princess queen red sergeant sir sister the widow young`.split(/\s+/),
);

/** Returns a person's first name, as "Orla" of "Captain Orla Venn". "Mother of Roses" has none. */
const firstNameOf = oncePer(({ kind, name }: Page): string | undefined => {
  const first = name.split(/\s+/).find((word) => !TITLES.has(word.toLowerCase())) ?? '';
  return kind === 'person' && /^\p{Lu}\p{L}{2}/u.test(first) ? plainWords(first) : undefined;
});

/** Lists the words that mean each page: its name, and a first name that no other page has. */
const typedNames = oncePer((view: View): { page: Page; typed: string }[] => {
  const pages = pagesOf(view).filter((page) => asTyped(page).trim().length > 2 && !/^an? /i.test(page.name));
  const firstNames = [...grouped(pages, (page) => firstNameOf(page) ?? asTyped(page))].flatMap(
    ([typed, [page, other]]) => (page && !other && typed !== asTyped(page) ? { page, typed } : []),
  );
  return [...pages.map((page) => ({ page, typed: asTyped(page) })), ...firstNames];
});

/** Returns the pages that a text links to or names in plain words. A name that is part of a longer one does not count. */
export function pagesNamedIn(view: View, text: string): Page[] {
  const words = plainWords(withoutPageLinks(text));
  const named = typedNames(view).filter(({ typed }) => words.includes(typed));
  const alone = named.filter(({ typed }) =>
    named
      .filter((other) => other.typed.length > typed.length)
      .reduce((rest, other) => rest.replaceAll(other.typed, ' | '), words)
      .includes(typed),
  );
  const linked = linksIn(text).flatMap(({ name }) => pageLinked(view, name) ?? []);
  return [...new Map([...linked, ...alone.map(({ page }) => page)].map((page) => [page.id, page])).values()];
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
