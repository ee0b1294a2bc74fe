import type { Page } from '../binder';
import type { Fact, Move, View } from '../core';
import { appearingFacts, conditionFact, creatureKey, isDead, woundFacts, type Monster } from '../creatures';
import { setAbsence } from './absence';
import { absenceOf, bodyOf } from './fate';
import { groupOfPerson, hasOwnFigures } from './figures';
import { personPage } from './pages';

// These read and change a person's wounds from their page.

/** Returns the facts with which a person appears in person. One who was wounded as one of a group keeps those wounds. */
export function arrivalFacts({ world }: View, appearing: Omit<Fact<'appeared'>, 'is'>): Fact[] {
  const { page: id, full } = appearing;
  const [who, { key, damage }] = [creatureKey({ id }, 0), bodyOf(world, { id })];
  const carried: Fact[] = key !== who && damage > 0 ? [{ is: 'hurt', who, damage, most: full - 1 }] : [];
  return [...appearingFacts(world, appearing), ...carried];
}

/** Returns a person as a creature, or undefined for a rolled one whose hit points nothing has settled. */
export function stateOf(view: View, page: Page): Monster | undefined {
  const [full] = hasOwnFigures(page) ? groupOfPerson(view, page).hitPoints : [];
  const body = { ...bodyOf(view.world, page.record, full), one: page.name, many: page.name, isNamed: true };
  if (full === undefined || isDead(body)) return Number.isFinite(body.full) ? body : undefined;
  // The page's hit points may have changed since the person last appeared.
  const damage = Math.min(body.damage, full - 1);
  return { ...body, key: creatureKey(page, 0), full, damage, hp: full - damage };
}

const treat =
  (id: string, words: string, factsOf: (body: Monster) => Fact[]): Move =>
  (context) => {
    const page = personPage(context, id);
    const body = page && stateOf(context, page);
    const facts = body ? factsOf(body) : [];
    if (!page || !body || facts.length === 0) return;
    const arrival =
      body.key === creatureKey(page, 0) ? arrivalFacts(context, { page: id, full: body.full }) : [];
    context.logHidden('wound', page.name, words, ...arrival, ...facts);
  };

export const setPersonHitPoints = (id: string, hp: number): Move =>
  treat(id, `${hp} hit points`, (body) => woundFacts(body, body.hp - hp));

/** Brings back one who is dead or gone. Anyone else is healed fully and rid of all that has befallen them, even if slain. */
export const restorePerson =
  (id: string): Move =>
  (context) => {
    const isAbsent = absenceOf(context.world, personPage(context, id)?.record ?? { id });
    const healing = treat(id, 'made whole', (body) => [...woundFacts(body, -body.full), conditionFact(body)]);
    (isAbsent ? setAbsence(id) : healing)(context);
  };

export const slayPerson = (id: string): Move => treat(id, 'slain', (body) => [conditionFact(body, 'slain')]);
