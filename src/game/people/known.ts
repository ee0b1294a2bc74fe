import type { Page } from '../binder';
import {
  dateAndTime,
  factsIn,
  fieldsOf,
  heldIn,
  isLive,
  joined,
  liveEntity,
  type CampaignEntity,
  type Entry,
  type Held,
  type Line,
  type MoveContext,
  type View,
} from '../core';
import { absenceOf, fateOf, isNameKnown } from './fate';
import { factionNameOf, isWritten, noteOn, personPage, secretGistOf } from './pages';
import { personWords } from './person-text';
import { personFields } from './schemas';

// This file keeps the records of remembered people, and the lines of those who speak.

export type Person = CampaignEntity<'person'>;
export type Speaking = Held<'person' | 'acquaintance'>;

export const KEEPER = 'Keeper';

export const idOf = (speaking: Speaking): string =>
  speaking.is === 'person' ? speaking.id : speaking.person;

export const personIn = (view: Pick<View, 'entity'>, id: string): Person | undefined =>
  liveEntity(view, 'person', id);

/** Returns the changes to a speaker's line that come from their page and their fate. */
export function speakerLineUpdate(view: View, speaking: Speaking, entry: Entry): Partial<Line> | undefined {
  const id = idOf(speaking);
  const [person, page] = [personIn(view, id), personPage(view, id)];
  // What befell someone before they were met again belongs to that earlier meeting.
  const isEarlier = (view.world.people.bodies.get(id)?.created ?? Infinity) < entry.created;
  const fate = (isEarlier ? absenceOf : fateOf)(view.world, { id });
  if (!page) return fate ? { fate } : undefined;
  const last =
    view.world.people.meetings.get(id)?.findLast(({ created }) => created < entry.created) ?? person?.met;
  const isAgain = speaking.is === 'acquaintance';
  const detail =
    isAgain &&
    joined([last ? `last met ${dateAndTime(view, last.time)}` : 'not met before', factionNameOf(page)]);
  // A meeting in person has their quoted text in its box already.
  const note = isAgain && speaking.isInPerson ? secretGistOf(page) : noteOn(page);
  const text = person ? personWords(person) : `${page.name} speaks.`;
  return { text, note: note || undefined, fate, ...(detail && { detail }) };
}

/** Copies a person's rerolled name, face, manner, want or reaction to their record. */
export function followRerolls(context: MoveContext, now: Entry, before: Entry): void {
  for (const rolled of heldIn(now, 'person')) {
    const was = heldIn(before, 'person').find(({ id }) => id === rolled.id);
    const person = personIn(context, rolled.id);
    const parts = (['name', 'face', 'manner', 'want', 'how'] as const).filter(
      (part) => was && was[part] !== rolled[part],
    );
    if (person && parts.length > 0)
      context.put('things', { ...person, ...Object.fromEntries(parts.map((part) => [part, rolled[part]])) });
  }
}

/** Builds a person's record from the entry that rolled them. */
export function recordOf(entry: Entry, rolled: Held<'person'>): Person {
  const { campaign, created, time, display } = entry;
  const hex = entry.facts.find((fact) => fact.is === 'here')?.hex;
  const ground = heldIn(entry, 'reaction')[0]?.ground;
  const [visit] = heldIn(entry, 'visit');
  // A shopkeeper found in the same hour as an encounter does not belong to that encounter's bands.
  const bands =
    rolled.what === KEEPER
      ? []
      : visit?.met
        ? [visit.met, ...(visit.others ?? [])]
        : heldIn(entry, 'band').filter(({ beyond }) => !beyond);
  const met = {
    entry: entry.id,
    time,
    place: display.place,
    hex,
    isOutside: ground === 'open' || ground === 'forest',
    site: visit?.site,
    company: bands.map(({ id: band, hitPoints }) => ({ id: band, hitPoints })),
  };
  return {
    is: 'person',
    id: rolled.id,
    campaign,
    created,
    stamps: {},
    ...fieldsOf(personFields, rolled),
    met,
  };
}

/**
 * Returns the pages of those who were talked to, or met again, in these entries. The players know a written person
 * only once they have talked to them.
 */
export function peopleMet(view: View, entries: readonly Entry[], isForPlayers = false): Page[] {
  const pages = entries.filter(isLive).flatMap((entry) =>
    factsIn(entry, 'spoke').flatMap(({ person }) => {
      const page = personPage(view, person);
      const isStranger = page && isWritten(page) && !isNameKnown(view.world, person, entry.created);
      return page && !(isForPlayers && isStranger) ? page : [];
    }),
  );
  return [...new Set(pages)];
}

/** Describes a person, such as "Saan, armorer, Ward 1". A `guise` replaces the name of their people. */
export const personAbout = ({ people, establishment, ward }: Person, guise?: string): string =>
  joined([guise ?? people, establishment?.toLowerCase(), ward && `Ward ${ward}`]);
