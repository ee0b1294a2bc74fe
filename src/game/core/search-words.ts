// What a referee means by a search. Every search box goes through here.

/** So that "where do trolls come from?" is a search for "troll". */
const FILLER = new Set(
  'a an are can come comes do does find from i in is of on the what where which'.split(' '),
);

/** The words of a text with a space on each side, less case, accents, apostrophes and thousands' commas. */
export const searchable = (text: string): string =>
  ` ${text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’ʼ`]|(?<=\d),(?=\d{3})/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')} `;

/** What a plural shares with its singular: "dwar" begins both dwarf and dwarves. */
const stem = (word: string): string =>
  word.replace(/^elves$/, 'elf').replace(/(?<=...)(ies|ves|es|s)$|(?<=...m)en$/, '');

export function wordsOf(query: string): string[] {
  const all = searchable(query).split(' ').filter(Boolean);
  const telling = all.filter((word) => !FILLER.has(word));
  // A lone letter after "table" or "type" is a name.
  return (telling.length === 0 || /\b(table|type) \w\b/i.test(query) ? all : telling).map(stem);
}

/** Each word must begin a word of the searchable text. A number, or a letter among words, must be all of one. */
export const holdsWords = (text: string, words: string[]): boolean =>
  words.length > 0 &&
  words.every((word) =>
    text.includes(/^\d+$/.test(word) || (word.length === 1 && words.length > 1) ? ` ${word} ` : ` ${word}`),
  );

export const matches = (text: string, words: string[]): boolean => holdsWords(searchable(text), words);
