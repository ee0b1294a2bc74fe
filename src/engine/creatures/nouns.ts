// These functions give the singular and plural of a creature's name, which may be written as either.

const IRREGULAR = Object.entries({
  man: 'men',
  child: 'children',
  person: 'people',
  ox: 'oxen',
  mouse: 'mice',
  louse: 'lice',
  goose: 'geese',
  thief: 'thieves',
  dwarf: 'dwarves',
  leaf: 'leaves',
  wife: 'wives',
  lf: 'lves',
  fungus: 'fungi',
  cubus: 'cubi',
  culus: 'culi',
  cyclops: 'cyclopes',
  larva: 'larvae',
});

/** These nouns end like irregular ones, but have regular plurals. */
const REGULAR = /(?:human|shaman|caiman|cayman|talisman|roman|german|[fb]ox|\bomen|specimen|mongoose)$/i;
/** These singular nouns look like plurals. */
const SINGULAR = /(?:catoblepas|rhinoceros|cyclops|ss|us|[^t]is|mantis)$/i;
const UNCHANGING =
  /(?:folk|\bkin|fish|deer|sheep|swine|cattle|elk|moose|bison|dead|spawn|vermin|fowl|infantry|cavalry|\bfoot|militia|djinn|efreet|drow)$/i;
/** These plurals lose only the final s: "zombies" becomes "zombie". */
const ENDS_IN_E = /(?:zomb|pix|nix|brown|faer|gen|kelp|selk|valkyr|magp|coll)ies$/i;

function swapEnding(word: string, from: 0 | 1): string | undefined {
  const pair = IRREGULAR.find((forms) => word.toLowerCase().endsWith(forms[from]));
  if (!pair || REGULAR.test(word)) return undefined;
  const at = word.length - pair[from].length;
  // The first letter is the same in both forms, and keeps its case.
  return word.slice(0, at + 1) + pair[from ? 0 : 1].slice(1);
}

function plural(word: string): string {
  const irregular = swapEnding(word, 0);
  if (irregular || singular(word) !== word || UNCHANGING.test(word)) return irregular ?? word;
  if (/(?:s|x|z|ch|sh)$/i.test(word)) return `${word}es`;
  return /[^aeiou]y$/i.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

function singular(word: string): string {
  const irregular = swapEnding(word, 1);
  if (irregular || SINGULAR.test(word)) return irregular ?? word;
  if (/(?:ss|[^aeo]us|x|ch|sh|hero|mosquito)es$/i.test(word)) return word.slice(0, -2);
  return ENDS_IN_E.test(word) ? word.slice(0, -1) : word.replace(/ies$/, 'y').replace(/s$/, '');
}

/** Matches where the main noun ends, as in "Hound of Tindalos" or "Ape, carnivorous". */
const AFTER_NOUN = /,| ?\(|-at-| (?:of|out|on|in|with|from|that|and|led|riding|carrying)\b|$/;

function inflected(name: string, change: (word: string) => string): string {
  const end = name.search(AFTER_NOUN);
  const start = name.lastIndexOf(' ', end - 1) + 1;
  const noun = name.slice(start, end);
  return /\p{L}$/u.test(noun) ? name.slice(0, start) + change(noun) + name.slice(end) : name;
}

export const pluralOf = (name: string): string => inflected(name, plural);
export const singularOf = (name: string): string => inflected(name, singular);
