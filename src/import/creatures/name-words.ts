import { countOf, DICE, NUMBER_WORDS } from './amounts';
import { CLASSES } from './hit-dice';

// This file picks a creature's name and number out of one title or clause.

export interface Naming {
  name: string;
  /** The name may be other words that stand near the block. */
  isUnsure?: boolean;
  count?: string;
  level?: string;
  /** This is the offset at which the creature's own text starts. */
  start: number;
  /** This is the line that the name stands in, if it has one of its own. */
  title?: string;
}

export const LONGEST = {
  lead: 300,
  name: 60,
  words: 7,
  sureWords: 4,
  reach: 4000,
  after: 800,
  description: 6,
};

const AMOUNT = String.raw`${DICE}|\d{1,3}-\d{1,3}|\d{1,3}`;
const COUNT = new RegExp(
  String.raw`(?<![^\s(])(?<!(?:level|room|area|lvl) )(${AMOUNT}|${NUMBER_WORDS.join('|')}|dozen|pair of)(?: ?[x×])?(?: \(\d+\))? (?!(?:feet|foot|ft|gp|sp|cp|hp|hd|in|of|rounds?|turns?|level)\b)(?=\p{L})`,
  'giu',
);
const COUNT_AFTER = new RegExp(String.raw` ?(?:[([](?:[x×] ?)?(${AMOUNT})[)\]]|,? [x×] ?(\d{1,3}))$`);
const ARTICLE = /(?<![^\s(])(?:an?|the|some|several|his|her|its|their|this|these) /gi;
const AFTER_NAME =
  / (?:who|which|that|with|armed|in|on|at|are|is|was|were|will|stands?|sits?|lurks?|lives?|waits?|guards? the|here|from|and|wearing|\p{Ll}{3,}ing (?:an?|the|in|on|at|here))(?: .*)?$/u;
export const TRAITS = String.raw`(?:fe)?male|human|level|lvl|lawful|neutral|chaotic|${CLASSES}`;
/** Matches a name that is followed by a description, as in "Orsa the Lame, a human thief". */
const PERSON = /^(\p{Lu}[\p{L}'-]+(?: (?:the |of )?\p{Lu}[\p{L}'-]+){0,3}), (.+ .+)/u;
const HAS_TRAIT = new RegExp(String.raw`\b(?:${TRAITS})\b`, 'i');
const SENTENCE = /^An? |(?<!,) an? |(?<!,| of) the \p{Ll}|\b(?:is|are|by|[Tt]here|has|holds|contains) /u;
export const GAME = String.raw`(?:old.school essentials|basic fantasy|swords (?:&|and) wizardry|labyrinth lord|dungeons (?:&|and) dragons|shadowdark|bfrpg|osric|ose|b/x|s&w|a?d&d)\b`;
/** Matches the words round a name in a title, as in "New Monster: Bog Imp" or "Bog Imp stats for OSE". */
const ROUND_NAME = new RegExp(
  [
    String.raw`^\d{1,3}[a-z]?[.)] |^stat(?:s| block) for |^(?:name|title): |^"?\p{L}"? is for `,
    String.raw`^\[[^\]]{1,30}\] (?:[^:]{1,30}: )?(?=\p{L})| \[${GAME}\]`,
    String.raw`^\[?(?:an? )?(?:new )?(?:monster|creature|npc)(?: \p{L}+day| of the \p{L}+)?(?:(?: \p{L}+)? #\d+)?(?:\]|:| -) `,
    String.raw`(?:,|:| -) (?:an? )?(?:new |${GAME} )(?:monster|creature).*`,
    String.raw` (?:stats|statistics|stat block)(?: for .*)?$| (?:for |\(|- )${GAME}.*`,
  ].join('|'),
  'giu',
);
/** A name with one of these words may be that of a place, a thing or a chapter. */
const NO_CREATURE =
  /\b(?:room|chamber|hall|lair|area|encounters?|monsters|creatures|npcs|bestiary|chapter|appendix|table|page|part|session|rpg|sword|shield|mail|armou?r|door|new|you|we|it|they|this)\b/i;

const squeezed = (text: string): string =>
  text
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

const trimmed = (text: string): string =>
  text.replace(/^[-\s#|:;,.)\]]+/, '').replace(/[-\s#|:;,.([=]{1,40}$/, '');

export const isShort = (words: string): boolean =>
  words.length <= LONGEST.name && words.split(' ').length <= LONGEST.words;

export const lastMatch = (text: string, pattern: RegExp): RegExpExecArray | undefined =>
  [...text.matchAll(pattern)].at(-1);

const ABILITY_SCORES =
  /(?:\b(?:[SIWDCX]|Co|Ch|Str|Int|Wis|Dex|Con|Cha|STR|INT|WIS|DEX|CON|CHA):? ?\d{1,2}\b[,;]? ?){3,7}/g;

/** Matches a page's number and running head, where a PDF's text runs them into a name. */
const RUNNING_HEAD = /^(?:\d+ )?(?:\p{Lu}{3,} ){3,}(?:\d+ )?(?=\p{Lu}\p{Ll})/u;

export const bare = (words: string): string =>
  trimmed(squeezed(words.replace(/\(LV \d+\)|\p{Extended_Pictographic}/gu, '')).replace(ABILITY_SCORES, ''))
    .replace(RUNNING_HEAD, '')
    .replace(ROUND_NAME, '')
    .replace(/^"(.*)"$/, '$1');

/** Says whether words are too many or too odd to be surely a name. What is in brackets does not count. */
export function isOdd(name: string): boolean {
  const words = name.replace(/ ?[([].*/, '').replace(/\b(?:of|the) /gi, '');
  return (
    words.split(' ').length > LONGEST.sureWords ||
    /[:;!?=/"]| - |\d{2}/.test(words) ||
    /^(?:(?:fe)?male|human)$/i.test(words) ||
    NO_CREATURE.test(words)
  );
}

/** Picks the name and the number out of a title or a clause, such as "in the cellar lurk 3 ghouls". */
export function nameIn(clause: string, isTitle = false): Pick<Naming, 'name' | 'count' | 'isUnsure'> {
  const all = bare(clause).replace(/^(?:and|with|plus) (?:(?:an?|the|his|her|its|their) )?/, '');
  const [, person, about = ''] = PERSON.exec(all) ?? [];
  if (person && HAS_TRAIT.test(about)) return { name: person };
  const after = COUNT_AFTER.exec(all);
  const words = all.slice(0, after?.index);
  const counted = lastMatch(words.replace(/\([^()]*\)$/, ''), COUNT);
  const isProse = isTitle
    ? / (?:is|are|have|meet) (?:an?|the) /.test(words)
    : !isShort(words) || SENTENCE.test(words);
  const article = isProse ? lastMatch(words.replace(/\([^()]*\)$/, ''), ARTICLE) : undefined;
  const isCounted = counted && (counted.index === 0 || !isTitle);
  const from = isCounted ? counted : article;
  const rest = from ? words.slice(from.index + from[0].length).replace(AFTER_NAME, '') : words;
  const [, proper = ''] = /((?:\p{Lu}[\p{L}'-]* ?){1,4})$/u.exec(rest.slice(-LONGEST.name)) ?? [];
  const name = trimmed(isShort(rest) || isTitle ? rest : proper);
  const printed =
    after?.[1] ?? after?.[2] ?? (isCounted ? counted[1] : /^an? /i.test(article?.[0] ?? '') ? '1' : '');
  const count = countOf(printed?.replace(/dozen/i, '12').replace(/pair of/i, '2') ?? '');
  const isUnsure = isOdd(name) || (isProse && (isTitle || !from)) || name !== trimmed(rest);
  return { name: /\p{L}/u.test(name) ? name : '', isUnsure, ...(count && { count }) };
}
