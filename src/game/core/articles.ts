import { lowerFirst } from './words';

// These functions put an article before words that may come from the referee, or from a table of theirs.

const HAS_ARTICLE = /^(an?|the) /i;

/** Matches capitalised words that end in a possessive, such as "Old Grimbold's". */
const HAS_OWNER = /^(\p{Lu}\S* )*\p{Lu}\S*(['’][sS]|s['’]) /u;

const VOWEL_SOUND = /^(?!uni(?![dmn])|u[rst][aeiou]|eu|ewe|one\b|once\b)([aeiou]|hour|hono|honest|heir)/i;

const after = (article: string, words: string): string =>
  HAS_ARTICLE.test(words) ? lowerFirst(words) : HAS_OWNER.test(words) ? words : `${article} ${words}`;

/** Puts "a" or "an" before the words, unless they begin with an article or with their owner's name. */
export const indefinite = (words: string): string =>
  after(VOWEL_SOUND.test(words.normalize('NFD')) ? 'an' : 'a', words);

/** Puts "the" before the words, unless they begin with an article or with their owner's name. */
export const definite = (words: string): string => after('the', words);

/** Fits a name into the middle of a sentence: "The Drowned Mill" becomes "the Drowned Mill". */
export const lowerThe = (name: string): string => name.replace(/^The /, 'the ');

/** Tests for a capital after the first letter, which shows that a table's row is a name, such as "Long Hall". */
export const isProperName = (row: string): boolean => /.\p{Lu}/u.test(row);

export const lowerUnlessName = (row: string): string => (isProperName(row) ? row : lowerFirst(row));
