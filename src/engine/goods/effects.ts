// What spells and magic items do (S150). Their names are found in plain text, so old entries have effects too.
import { grouped } from '../common';
import { ALL_KINDS, readNamed, type Library } from '../library';

export interface Effect {
  /** A `mind` is a sword's power, voice or purpose. */
  of: 'spell' | 'item' | 'mind';
  /** The name as its row has it, where N stands for any number. */
  name: string;
  text: string;
  table: string;
}

/** The words of a text that name a spell or an item. */
export interface Mention {
  effect: Effect;
  start: number;
  end: number;
}

const TABLES: [Effect['of'], string][] = [
  ['spell', 'spell-effects'],
  ...ALL_KINDS.map((kind): [Effect['of'], string] => ['item', `${kind}-effects`]),
  ['mind', 'sword-mind-effects'],
];

export const allEffects = (library: Library): Effect[] =>
  TABLES.flatMap(([of, table]) =>
    (library.tables.get(table)?.rows ?? []).flatMap((row) => {
      const named = readNamed(row);
      return named ? { ...named, of, table } : [];
    }),
  );

/** Returns an effect's name for a list, as "Scroll of spells" for "Scroll of N spells". */
export const plainName = ({ name }: Effect): string => name.replace(/\bN /g, '');

const WORDS = /\p{L}+|\+?\d+/gu;

const keyOf = (word: string): string => (word === 'N' || /^\d/.test(word) ? 'N' : word.toLowerCase());

/** Matches a name at one place, in any letter case, and with typed or printed apostrophes and minus signs. */
function patternOf(name: string): RegExp {
  const source = name
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’′]/g, "['’′]")
    .replace(/[-−]/g, '[-−]')
    .replace(/\bN\b/g, '\\d+');
  return new RegExp(source, 'iuy');
}

/** This is kept out of each name's pattern, because a browser is slow to compile the class of all letters. */
const WORD_GOES_ON = /^[\p{L}\d]/u;

interface Index {
  /** The effects under the first word of their names, with the longest name first. */
  byWord: Map<string, { effect: Effect; pattern: RegExp }[]>;
  /** Names that have been looked up whole, since a simulation asks for the same few millions of times. */
  asked: Map<string, Effect | undefined>;
}

const indexes = new WeakMap<Library, Index>();

function indexOf(library: Library): Index {
  let index = indexes.get(library);
  if (!index) {
    const all = allEffects(library)
      .toSorted((a, b) => b.name.length - a.name.length)
      .map((effect) => ({ effect, pattern: patternOf(effect.name) }));
    const byWord = grouped(all, ({ effect }) => keyOf(effect.name.match(WORDS)?.[0] ?? ''));
    indexes.set(library, (index = { byWord, asked: new Map() }));
  }
  return index;
}

/** Lists the names that begin with the word at `start`, longest first. */
function namesAt(library: Library, text: string, word: string, start: number): Mention[] {
  return (indexOf(library).byWord.get(keyOf(word)) ?? []).flatMap(({ effect, pattern }) => {
    pattern.lastIndex = start;
    const isNamed = pattern.test(text) && !WORD_GOES_ON.test(text.slice(pattern.lastIndex));
    return isNamed ? { effect, start, end: pattern.lastIndex } : [];
  });
}

/** These show that a name is part of a longer one, as in "Greater Potion of Healing" or "Sword +1, +4 vs. giants". */
const NAME_BEGAN = /(?:^|\s)(?!(?:An?|The|Knows|Casts|Drank) $)\p{Lu}[\p{L}-]* $/u;
const NAME_GOES_ON = /^(?:,? [-+−]\d| (?:of|from|vs|against)\b| \p{Lu})/u;

const ENDS_IN_A_LIST = /^(?:$|[,;:.)]| [(·]| and | or )/;

/** Tests whether words are meant as the name, and are not ordinary words or part of some other name. */
function isMeant({ effect: { of, name }, start, end }: Mention, text: string, context: string): boolean {
  const [words, after] = [text.slice(start, end), text.slice(end)];
  const before = text.slice(0, start).split(' · ').at(-1) ?? '';
  if (of === 'mind') return /^intelligence \d/.test(before) || (words === text && /sword’s/i.test(context));
  if (NAME_BEGAN.test(before) || NAME_GOES_ON.test(after)) return false;
  const isAsWritten = words.replace(/\d+/g, 'N').slice(1) === name.replace(/\d+/g, 'N').slice(1);
  const isOneWord = !name.includes(' ');
  if (of === 'item')
    return isOneWord
      ? /^\p{Lu}/u.test(words) && ENDS_IN_A_LIST.test(after) && /potion/i.test(before + context)
      : start === 0 || isAsWritten;
  if (!/^\p{Lu}/u.test(words)) return false;
  const isListed = /\b(?:knows|casts|spells?)\b/i.test(`${context} ${before}`) && ENDS_IN_A_LIST.test(after);
  return isListed || /^ \(\d(?:st|nd|rd|th)\)/.test(after) || (isAsWritten && !isOneWord);
}

/**
 * Finds the spells, items and swords' powers that a text names. A name of one word, such as Light, counts only
 * where the text or its `context` speaks of spells. The context is whatever labels the text or stands beside it.
 */
export function magicIn(library: Library, text: string, context = ''): Mention[] {
  const found: Mention[] = [];
  for (const { 0: word, index } of text.matchAll(WORDS)) {
    if (index < (found.at(-1)?.end ?? 0)) continue;
    const mention = namesAt(library, text, word, index).find((one) => isMeant(one, text, context));
    if (mention) found.push(mention);
  }
  return found;
}

function findWhole(library: Library, of: Effect['of'], name: string): Effect | undefined {
  const whole = namesAt(library, name, name.match(WORDS)?.[0] ?? '', 0).find(
    ({ effect, end }) => effect.of === of && /^(?:\**$| \(|:)/.test(name.slice(end)),
  );
  const part = whole && name[whole.end] === ':' ? magicIn(library, name.slice(whole.end))[0] : undefined;
  return (part ?? whole)?.effect;
}

/**
 * Looks up a spell or an item by its whole name, which may end in brackets, as "Sleep (1st)" does. What follows a
 * colon has the last word, so a cursed scroll has the effect of its curse.
 */
export function effectOf(library: Library, of: Effect['of'], name: string): Effect | undefined {
  const { asked } = indexOf(library);
  const key = `${of} ${name}`;
  if (!asked.has(key)) asked.set(key, findWhole(library, of, name));
  return asked.get(key);
}
