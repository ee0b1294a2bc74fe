import { peoplesOf } from '../../engine/library';
import type { WrittenPart } from '../../engine/villages';
import { aloudOf, fieldOf, pagesAt, plainTextOf, type Page } from '../binder';
import { wordsOf, type View } from '../core';
import { pageOfVillage, type VillagePin } from './villages';

// What the referee has written of a village comes first, and the dice fill in only the rest.

export interface Writing {
  people?: string;
  settled: WrittenPart[];
  /** These are the referee's own text to read aloud, and the name of the elder whom they wrote. */
  aloud?: string;
  elder?: string;
}

const ELDER = /\b(elder|head(man|woman)|chief(tain)?|reeve|mayor|matriarch|patriarch)\b/i;
const INN = /\b(inn|tavern|alehouse|guest ?house|innkeeper)\b/i;
const TROUBLE = /^[\s#*_>-]*troubles?\b/im;

const allWords = ({ name, text }: Page): string => `${name} ${text}`;

/** Returns the first of the peoples that a text names, as "Togmu" or as "frog folk". */
function peopleNamedIn({ library }: View, text: string): string | undefined {
  const words = ` ${wordsOf(text).join(' ')} `;
  const placeOf = (name: string): number => words.indexOf(` ${wordsOf(name).join(' ')} `);
  return [...peoplesOf(library)]
    .flatMap(([people, gloss]) => [people, gloss].map((name) => ({ people, at: placeOf(name) })))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)[0]?.people;
}

/** Tests whether the referee has given a village any text, people or places, so that it is not rolled unasked. */
export function isWrittenUp(view: View, pin: VillagePin): boolean {
  const page = pageOfVillage(view, pin);
  const isPart = ({ kind }: Page): boolean => kind === 'person' || kind === 'place';
  return page !== undefined && (page.body.trim() !== '' || pagesAt(view, page).some(isPart));
}

export function writingOn(view: View, pin: VillagePin): Writing {
  const page = pageOfVillage(view, pin);
  if (!page) return { settled: [] };
  const here = pagesAt(view, page);
  const [people, places] = (['person', 'place'] as const).map((sort) =>
    here.filter(({ kind }) => kind === sort),
  ) as [Page[], Page[]];
  const text = plainTextOf(page.text);
  const elder = people.find((person) => ELDER.test(allWords(person)));
  const field = [page, ...people].map((one) => fieldOf(one, 'people'));
  const parts: Record<WrittenPart, boolean> = {
    look: text !== '',
    size: text !== '' || page.fields.has('population'),
    elder: elder !== undefined || ELDER.test(page.text),
    inn: [page, ...places, ...people].some((one) => INN.test(allWords(one))),
    trouble: TROUBLE.test(page.text),
  };
  const named = field[0] ?? peopleNamedIn(view, text) ?? field.find(Boolean);
  return {
    people: named && (peopleNamedIn(view, named) ?? named),
    settled: (Object.keys(parts) as WrittenPart[]).filter((part) => parts[part]),
    aloud: aloudOf(page),
    elder: elder?.name,
  };
}
