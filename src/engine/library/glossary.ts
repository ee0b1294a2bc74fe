import { capitalised } from '../common';
import type { Library } from './library';

/** A run of text. It has a `gloss` if it is a term. */
export interface Passage {
  text: string;
  gloss?: string;
  isCommon?: boolean;
}

type Meaning = Omit<Passage, 'text'>;

const ORIGINS = {
  source: '',
  blog: ' (From elsewhere on the Bhakashal blog.)',
  ours: ' (Our reading. The source gives none.)',
};

/** Builds a pattern for any one of the names, which tries the longest first. */
const anyOf = (names: Iterable<string>): string =>
  [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|') || '(?!)';

function termsOf({ sections }: Library): Map<string, Meaning> {
  const terms = new Map<string, Meaning>();
  for (const { names, gloss, origin = 'source', isCommon } of sections.glossary?.terms ?? []) {
    const meaning = { gloss: gloss + ORIGINS[origin], isCommon };
    for (const name of names) terms.set(name, meaning).set(capitalised(name), meaning);
  }
  return terms;
}

/** Says what each of Bhakashal's classes is. They are those that advance as some other class. */
const classesOf = ({ sections }: Library): Map<string, string> =>
  new Map(
    (sections.characters?.classes ?? [])
      .filter(({ name, advancesAs }) => name !== advancesAs)
      .map(({ name, gloss }) => [name.toLowerCase(), gloss]),
  );

/** Says what each of the peoples is, by its name. */
export const peoplesOf = ({ sections }: Library): Map<string, string> =>
  new Map(
    (sections.glossary?.terms ?? []).flatMap(({ names, people }) =>
      people ? names.map((name) => [name, people] as const) : [],
    ),
  );

/** Says what one of Bhakashal's classes is, such as "a thief with plant magic". */
export const classMeaning = (library: Library, name: string): string | undefined =>
  classesOf(library).get(name.toLowerCase());

/** Puts what a class is after its name: "Vox (a bard)". Any other name is returned as it is. */
export const explainedClass = (library: Library, name: string): string =>
  explained(name, classMeaning(library, name));

/** Puts what a people is after its name: "Saan (lizard folk)". Any other name is returned as it is. */
export const explainedPeople = (library: Library, name: string): string =>
  explained(name, peoplesOf(library).get(name));

const explained = (name: string, meaning?: string): string => (meaning ? `${name} (${meaning})` : name);

/**
 * Makes a function that splits a text into its terms and the runs between them. A class counts only before its
 * level or after a people, as in "Saan spider", because a Spider or a Seer is often something else.
 */
export function glossaryOf(library: Library): (text: string) => Passage[] {
  const [classes, terms] = [classesOf(library), termsOf(library)];
  const beforeLevel = String.raw`(?:${anyOf([...classes.keys()].map(capitalised))})(?=(?: \([^()]*\))?,? level \d)`;
  const afterPeople = String.raw`(?<=(?:${anyOf(peoplesOf(library).keys())}) )(?:${anyOf(classes.keys())})`;
  const classGloss = (name: string): Meaning => ({
    gloss: `A class of Bhakashal: ${classes.get(name.toLowerCase())}.${ORIGINS.blog}`,
  });
  const pattern = new RegExp(
    String.raw`(?<!\p{L})(?:(${beforeLevel}|${afterPeople})s?(?!\p{L})|(${anyOf(terms.keys())})(?:e?s)?(?!\p{L}))`,
    'gu',
  );
  return (text) => {
    const passages: Passage[] = [];
    let end = 0;
    for (const { 0: found, 1: className, 2: term = '', index } of text.matchAll(pattern)) {
      if (index > end) passages.push({ text: text.slice(end, index) });
      passages.push({ text: found, ...(className ? classGloss(className) : terms.get(term)) });
      end = index + found.length;
    }
    return end < text.length ? [...passages, { text: text.slice(end) }] : passages;
  };
}
