import { grouped } from '../../engine/common';
import { keyOf, type Hex } from '../../engine/region';
import { linksIn } from '../../import/pages/links';
import { oncePer, pageLinked, pageWithId, type Page } from '../binder';
import { entitiesOfKind, type EntryId, type View } from '../core';
import { marshMapOf, pinId, pinsOf, type Pin } from '../region';
import type { Heard } from './state';
import { keyOfPin } from './subjects';
import type { Claim, Target } from './target';
import { tellingsOn } from './written';

// These functions find what the party has heard of a subject.

/** A rumour that the party has heard. A rolled one has a `target`, and a written one has `pages`. */
export interface Hearing extends Omit<Heard, 'claim'>, Claim {
  entry: EntryId;
  /** These are the page that it is written on, and then those that it links to. */
  pages?: Page[];
}

function rolledHearings(view: View): Hearing[] {
  const personCalled = (name: string | undefined): Target | undefined => {
    const person = name && entitiesOfKind(view, 'person').find((one) => one.name === name);
    return person ? { kind: 'person', id: person.id } : undefined;
  };
  return [...view.world.rumours.heard].flatMap(([entry, { claim, ...heard }]) =>
    claim ? { ...heard, ...claim, entry, target: claim.target ?? personCalled(claim.person) } : [],
  );
}

/** A written rumour follows its page, so its links and its truth are those that the page has now. */
function writtenHearings(view: View): Hearing[] {
  const { heard, told: all } = view.world.rumours;
  return [...all.keys()]
    .flatMap((id) => pageWithId(view, id) ?? [])
    .flatMap((page) =>
      tellingsOn(view.world, page).flatMap(({ markdown, isWholePage, isTrue, told }) => {
        const links = linksIn(isWholePage ? page.body : markdown);
        const pages = [page, ...links.flatMap(({ name }) => pageLinked(view, name) ?? [])];
        return told.flatMap(({ entry, teller }) => {
          const one = heard.get(entry);
          return one ? { ...one, entry, teller, isTrue, basis: {}, pages: [...new Set(pages)] } : [];
        });
      }),
    );
}

export const roomKey = (site: string, room: number | undefined): string => `${site} room ${room}`;

/** A hoard is heard of both in its entry and at its pin. */
function keysOf({ target, pin, pages = [] }: Hearing): string[] {
  if (!target) return pages.map(({ id }) => id);
  return target.kind === 'room' ? [roomKey(target.id, target.room)] : [target.id, pin ?? target.id];
}

const indexOf = oncePer((view: View) => {
  const all = [...rolledHearings(view), ...writtenHearings(view)];
  const pairs = all.flatMap((hearing) => keysOf(hearing).map((key) => ({ key, hearing })));
  return { byEntry: new Map(all.map((one) => [one.entry, one])), byKey: grouped(pairs, ({ key }) => key) };
});

export const hearingIn = (view: View, entry: EntryId): Hearing | undefined =>
  view.world.rumours.heard.has(entry) ? indexOf(view).byEntry.get(entry) : undefined;

/** Returns what was heard of any of these entries, rooms, pages or pins, oldest first. */
export function heardOf(view: View, keys: (string | undefined)[]): Hearing[] {
  if (view.world.rumours.heard.size === 0) return [];
  const found = keys.flatMap((key) => indexOf(view).byKey.get(key ?? '') ?? []);
  return [...new Set(found.map(({ hearing }) => hearing))].sort((a, b) => a.created - b.created);
}

const keysOfPin = (pin: Pin): (string | undefined)[] => [keyOfPin(pin), pin.id, pin.page];

export const heardOfPin = (view: View, pin: Pin): Hearing[] => heardOf(view, keysOfPin(pin));

const pinsByHex = oncePer((view: View) => {
  const map = marshMapOf(view);
  return grouped(map ? pinsOf(view, map) : [], ({ hex }) => keyOf(hex));
});

export const keysOfHex = (view: View, hex: Hex): (string | undefined)[] =>
  (pinsByHex(view).get(keyOf(hex)) ?? []).flatMap(keysOfPin);

/** A building's page has what was heard of its keeper. A page's own rumours are left out, since it lists them itself. */
export function heardOfPage(view: View, { id, record }: Page): Hearing[] {
  const keys = [id, id.replace(pinId(''), ''), record.is === 'building' ? record.keeper : undefined];
  return heardOf(view, keys).filter(({ pages }) => pages?.[0]?.id !== id);
}
