import { grouped } from '../../engine/common';
import type { MeetingInputs } from '../../engine/encounter';
import type { Known, Standing } from '../../engine/people';
import { hexesApart } from '../../engine/region';
import { closureOf, fieldOf, pageOfRecord, writtenPage, writtenPages, type Page, type Spot } from '../binder';
import { entitiesOfKind, type View } from '../core';
import { outdoorsOf } from '../party';
import { isAtLarge } from './fate';
import type { Person } from './known';
import {
  factionNameOf,
  factionOf,
  pageOfPerson,
  personPage,
  rolledPersonOf,
  standingOf,
  tieNamed,
} from './pages';
import { isAt, isResident, residentsOf, type Resident } from './whereabouts';

// This file finds the people whom an encounter can bring, and the standings that can change its reaction.

/**
 * Rolls store their inputs, so only this many remembered people, and as many residents, can turn up. In the marsh, the
 * remembered must have been met within this many hexes.
 */
const LIKELY = { people: 30, hexes: 3 };

type Acquaintance = Pick<MeetingInputs, 'known' | 'standings'>;

const standingWith = (page: Page): Standing => ({
  label: `standing with ${page.name}`,
  value: standingOf(page),
});

/** Groups pages by the id of their faction. A rolled person's House is left out, as their `tie` gives it. */
const byFaction = (view: View, pages: readonly Page[]): Map<string | undefined, Page[]> =>
  grouped(pages, (page) =>
    fieldOf(page, 'faction') || !factionNameOf(page) ? factionOf(view, page)?.id : undefined,
  );

/** Lists the standings with these people, with every House and temple, and with the factions of people and creatures. */
function standingsFor(view: View, people: Page[]): Standing[] {
  const members = byFaction(view, [...people, ...writtenPages(view, 'creature')]);
  const ofFaction = (faction: Page): Standing => {
    const pages = members.get(faction.id)?.map(({ id }) => id);
    return { ...standingWith(faction), ...(pages && { pages }) };
  };
  return [
    ...people.map((page) => ({ ...standingWith(page), person: page.id })),
    ...entitiesOfKind(view, 'tie').map((tie) => ({ ...ofFaction(pageOfRecord(tie)), tie: tie.name })),
    ...[...members.keys()].flatMap((id) => writtenPage(view, id) ?? []).map(ofFaction),
  ].filter(({ value }) => value);
}

/** Describes whom a person could speak for. `creatures` holds the written creatures of each faction. */
function knownFrom(
  view: View,
  creatures: Map<string | undefined, Page[]>,
  { page, spot, places }: Pick<Resident, 'page'> & Partial<Resident>,
): Known {
  const [{ id, name }, rolled] = [page, rolledPersonOf(page)];
  const faction = creatures.size > 0 ? factionOf(view, page) : undefined;
  const speaksFor = faction && creatures.get(faction.id)?.map((creature) => creature.id);
  const tie = fieldOf(page, 'faction') ? tieNamed(view, factionNameOf(page)) : rolled?.tie;
  const people = fieldOf(page, 'people') ?? rolled?.people;
  const building = places?.map((place) => place.record).find((place) => place.is === 'building');
  const [ward, trade] = spot ? [spot.ward, building?.what] : [rolled?.ward, rolled?.establishment];
  // Someone whose shop is shut may still be met, but not on its business.
  const establishment = closureOf(view, spot ? building?.id : rolled?.building) ? undefined : trade;
  return {
    ...{ id, name, people, ward, establishment, tie },
    ...(spot && { isResident: true }),
    ...(speaksFor && { speaksFor }),
  };
}

/** Returns who could turn up, and the standings. `present` has the pages of any who may be met in person. */
function acquaintanceAmong(
  view: View,
  belongs: (person: Person) => boolean,
  here: Spot,
  present: (string | undefined)[] = [],
): Acquaintance {
  const remembered: Page[] = [];
  for (const person of entitiesOfKind(view, 'person').toReversed()) {
    if (belongs(person) && !isResident(pageOfPerson(person)) && isAtLarge(view.world, person))
      remembered.unshift(pageOfPerson(person));
    if (remembered.length === LIKELY.people) break;
  }
  const residents = residentsOf(view)
    .filter((resident) => isAt(resident, here) && isAtLarge(view.world, resident.page.record))
    .slice(-LIKELY.people);
  const all = [...remembered.map((page) => ({ page })), ...residents];
  const creatures = byFaction(view, writtenPages(view, 'creature'));
  const known = all.map((one) => knownFrom(view, creatures, one));
  const standings = standingsFor(view, [
    ...new Set([...all.map(({ page }) => page), ...present.flatMap((id) => personPage(view, id) ?? [])]),
  ]);
  return { ...(known.length > 0 && { known }), ...(standings.length > 0 && { standings }) };
}

/** Returns who could be met in a ward. */
export const acquaintanceInWard = (view: View, ward: number): Acquaintance =>
  acquaintanceAmong(view, (person) => person.ward === ward, { ward });

/** Returns who could be met in the marsh. The residents of the party's hex do not follow it when it `isLeaving`. */
export function acquaintanceOutside(view: View, isLeaving = false): Acquaintance {
  const { hex } = outdoorsOf(view.world);
  return acquaintanceAmong(
    view,
    ({ met }) => met?.isOutside === true && (!hex || !met.hex || hexesApart(hex, met.hex) <= LIKELY.hexes),
    isLeaving ? {} : { hex },
  );
}

/** Returns who could be met again on a dungeon level. `present` has the pages of the groups in the rooms ahead. */
export const acquaintanceBelow = (view: View, site: string, present?: (string | undefined)[]): Acquaintance =>
  acquaintanceAmong(view, ({ met }) => met?.site === site, {}, present);

/** Returns the standings that bear on a meeting with one person. */
export function standingsOfPerson(view: View, page: Page): Standing[] {
  const faction = factionOf(view, page);
  return [page, ...(faction ? [faction] : [])]
    .map((one) => ({ ...standingWith(one), person: page.id }))
    .filter(({ value }) => value);
}
