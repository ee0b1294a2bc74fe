import { closureOf, logChange, pageToChange, pageWithId, type Page } from '../binder';
import { heldIn, type Entry, type Fact, type Move, type View } from '../core';
import { conditionFact, creaturesOf, DRIVEN_OUT, hasCondition, isGone, recoveryFact } from '../creatures';
import { absenceOf, bodyOf, canSpeak, fateOf, type Absence } from './fate';
import { personIn } from './known';
import { personPage } from './pages';

// A person dies or leaves with no fight, and then no longer speaks.

/** Returns the facts with which a person is dead or gone or, with no `absence`, comes back. */
export function absenceFacts({ world }: View, { id, record, name }: Page, absence?: Absence): Fact[] {
  const body = { ...bodyOf(world, record), one: name, many: name, isNamed: true };
  const before = absenceOf(world, record);
  return [
    ...(before ? [recoveryFact(body, before)] : []),
    ...(absence ? [conditionFact(body, absence)] : []),
    { is: 'absent', person: id, absence },
  ];
}

export const setAbsence =
  (id: string, absence?: Absence): Move =>
  (context) => {
    const page = pageToChange(context, id);
    if (page.kind !== 'person' || absenceOf(context.world, page.record) === absence) return;
    if (absence && fateOf(context.world, page.record) === 'slain')
      return context.tell(`${page.name} is slain.`);
    logChange(context, `${page.name} is ${absence ?? 'back'}`, ...absenceFacts(context, page, absence));
  };

/** Says why the person or the place with this id cannot be talked to, if they cannot. `metIn` is where they were met. */
export function whyNoTalk(view: View, id: string, metIn?: Entry): string | undefined {
  const { world } = view;
  const [page, rolled] = [personPage(view, id), personIn(view, id)];
  const name = (): string => pageWithId(view, id)?.name ?? 'That person';
  const someone = page?.record ?? { id };
  if (!canSpeak(world, someone)) return `${name()} is ${fateOf(world, someone)}, and so cannot speak.`;
  const isAtWork = metIn && rolled?.met?.entry === metIn.id;
  const closure = page ? isAtWork && closureOf(view, rolled.building) : closureOf(view, id);
  if (closure) return `The place is ${closure}, so nobody is there to speak.`;
  const company = metIn ? heldIn(metIn, 'band').flatMap((band) => creaturesOf(world, band)) : [];
  const isDrivenOut = company.every(isGone) && company.some((one) => hasCondition(one, DRIVEN_OUT));
  return isDrivenOut ? 'They have been driven out, so nobody is there to speak.' : undefined;
}
