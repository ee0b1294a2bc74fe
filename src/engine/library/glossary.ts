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
    for (const name of names)
      terms.set(name, meaning).set(name.charAt(0).toUpperCase() + name.slice(1), meaning);
  }
  return terms;
}

/** Lists Bhakashal's classes, which are those that advance as some other class. */
const classesOf = ({ sections }: Library): Map<string, Meaning> =>
  new Map(
    (sections.characters?.classes ?? [])
      .filter(({ name, advancesAs }) => name !== advancesAs)
      .map(({ name, gloss }) => [name, { gloss: `A class of Bhakashal: ${gloss}.${ORIGINS.blog}` }]),
  );

/**
 * Makes a function that splits a text into its terms and the runs between them. A class counts only before its
 * level, because a Spider or a Seer is often something else.
 */
export function glossaryOf(library: Library): (text: string) => Passage[] {
  const [classes, terms] = [classesOf(library), termsOf(library)];
  const pattern = new RegExp(
    String.raw`(?<!\p{L})(?:(${anyOf(classes.keys())})(?=,? level \d)|(${anyOf(terms.keys())})(?:e?s)?(?!\p{L}))`,
    'gu',
  );
  return (text) => {
    const passages: Passage[] = [];
    let end = 0;
    for (const { 0: found, 1: className, 2: term = '', index } of text.matchAll(pattern)) {
      if (index > end) passages.push({ text: text.slice(end, index) });
      passages.push({ text: found, ...(className ? classes.get(className) : terms.get(term)) });
      end = index + found.length;
    }
    return end < text.length ? [...passages, { text: text.slice(end) }] : passages;
  };
}
