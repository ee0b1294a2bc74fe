import { countOf, DICE, NUMBER_WORDS } from './amounts';
import { CLASSES, levelIn } from './hit-dice';
import { labelsIn } from './labels';

// This file finds a block's name, in the words that lead up to it or in a title above it.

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

const LONGEST = { lead: 300, name: 60, words: 7, sureWords: 4, reach: 4000, after: 800, description: 6 };

const AMOUNT = String.raw`${DICE}|\d{1,3}-\d{1,3}|\d{1,3}`;
const COUNT = new RegExp(
  String.raw`(?<![^\s(])(?<!(?:level|room|area|lvl) )(${AMOUNT}|${NUMBER_WORDS.join('|')}|dozen|pair of)(?: ?[x×])?(?: \(\d+\))? (?!(?:feet|foot|ft|gp|sp|cp|hp|hd|in|of|rounds?|turns?|level)\b)(?=\p{L})`,
  'giu',
);
const COUNT_AFTER = new RegExp(String.raw` ?(?:[([](?:[x×] ?)?(${AMOUNT})[)\]]|,? [x×] ?(\d{1,3}))$`);
const ARTICLE = /(?<![^\s(])(?:an?|the|some|several|his|her|its|their|this|these) /gi;
const AFTER_NAME =
  / (?:who|which|that|with|armed|in|on|at|are|is|was|were|will|stands?|sits?|lurks?|lives?|waits?|guards? the|here|from|and|wearing|\p{Ll}{3,}ing (?:an?|the|in|on|at|here))(?: .*)?$/u;
const TRAITS = String.raw`(?:fe)?male|human|level|lvl|lawful|neutral|chaotic|${CLASSES}`;
/** Matches a name that is followed by a description, as in "Orsa the Lame, a human thief". */
const PERSON = /^(\p{Lu}[\p{L}'-]+(?: (?:the |of )?\p{Lu}[\p{L}'-]+){0,3}), (.+ .+)/u;
const HAS_TRAIT = new RegExp(String.raw`\b(?:${TRAITS})\b`, 'i');
/** Matches a line that says only what sort of being it is, as in "Large undead" or "Lawful male cleric 3". */
const ONLY_TRAITS = new RegExp(
  String.raw`^(?:(?:${TRAITS}|tiny|small|medium|large|huge|man-sized|humanoid|undead|beast|animal|construct|good|evil|elf|dwarf|halfling|mu|\d+(?:st|nd|rd|th)?)(?:[-,/ ]+|$)){2,9}(?:\([^()]*\))?$`,
  'i',
);
const SENTENCE = /^An? |(?<!,) an? |(?<!,| of) the \p{Ll}|\b(?:is|are|by|[Tt]here|has|holds|contains) /u;
const SENTENCE_END =
  / {3,}(?=\S)|(?<!\b(?:St|Mr|Mrs|Dr|No|Lt|Sgt|Capt|vs))[.!?]["')]?\s+|[:;]\s+|\n\s*\n|\|/g;
const GAME = String.raw`(?:old.school essentials|basic fantasy|swords (?:&|and) wizardry|labyrinth lord|dungeons (?:&|and) dragons|shadowdark|bfrpg|osric|ose|b/x|s&w|a?d&d)\b`;
const UNDER_GAME = new RegExp(String.raw`\n[# ]*${GAME}.*\n[\s|]*$`, 'i');
const YEAR = String.raw`\b(?:19|20)\d\d$`;
const MONTH = String.raw`(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?`;
/** These head a part of an entry or of a web page, or name a game. */
const NO_NAME = new RegExp(
  [
    String.raw`^(?:(?:game|combat|monster|basic|core|base) )?stat(?:s|istics)?(?: ?blocks?)?(?: format| \(.*)?$`,
    String.raw`^(?:combat|description|figures|(?:special )?abilities|attributes?|value|general information|appearance|behaviou?r|tactics|background|details|overview|notes?|examples?|ecology|lore|habitat(?:/society)?|variants|other sources|\d+)$`,
    String.raw`^${GAME}|\b(?:wiki|srd|edition|field guide)\b`,
    String.raw`^(?:posted|written|submitted|published) |^by `,
    String.raw`(?:\b(?:${MONTH}|copyright)\b\D{0,2}(?:\d\d?\w{0,2},? )?|©.*|\d[-/.])${YEAR}`,
  ].join('|'),
  'i',
);
/** A line that ends in a year is most often a credit or a book's title, so it is a name only if nothing else is. */
const ENDS_IN_YEAR = new RegExp(YEAR);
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

const isShort = (words: string): boolean =>
  words.length <= LONGEST.name && words.split(' ').length <= LONGEST.words;

const lastMatch = (text: string, pattern: RegExp): RegExpExecArray | undefined =>
  [...text.matchAll(pattern)].at(-1);

const ABILITY_SCORES =
  /(?:\b(?:[SIWDCX]|Co|Ch|Str|Int|Wis|Dex|Con|Cha|STR|INT|WIS|DEX|CON|CHA):? ?\d{1,2}\b[,;]? ?){3,7}/g;

/** Matches a page's number and running head, where a PDF's text runs them into a name. */
const RUNNING_HEAD = /^(?:\d+ )?(?:\p{Lu}{3,} ){3,}(?:\d+ )?(?=\p{Lu}\p{Ll})/u;

const bare = (words: string): string =>
  trimmed(squeezed(words.replace(/\(LV \d+\)|\p{Extended_Pictographic}/gu, '')).replace(ABILITY_SCORES, ''))
    .replace(RUNNING_HEAD, '')
    .replace(ROUND_NAME, '')
    .replace(/^"(.*)"$/, '$1');

/** Says whether words are too many or too odd to be surely a name. What is in brackets does not count. */
function isOdd(name: string): boolean {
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

/** Says how surely a line is a title: 3 for a heading, 2 if its words have capitals, 1 if they are few and no sentence. */
function titleRank(line: string, above: string, below: string): number {
  const words = bare(line);
  if (!/\p{L}/u.test(words) || NO_NAME.test(words) || words.length > LONGEST.name * 2) return 0;
  if (/^\s*#+ |^(?:name|title): /i.test(line)) return 3;
  if (words.startsWith('(')) return 0;
  const isCapitals = words === words.toUpperCase() && words !== words.toLowerCase();
  if (
    !(isCapitals || isShort(words.replace(/[|\t].*/, ''))) ||
    /[.!?,;]["')]?\s*$/.test(line) ||
    /\p{L}: |[☐□]/u.test(words)
  )
    return 0;
  if (/^\p{Ll}/u.test(words)) return above || below ? 0 : 1;
  if (!/\s\p{Ll}{4}|\s\p{Ll}+$/u.test(words) && (!/^\p{Ll}/u.test(below) || isCapitals)) return 2;
  const isWrapped = /^\p{Ll}/u.test(below) || (/[\p{Ll},]$/u.test(above) && !isShort(above));
  return isWrapped ? 0 : 1;
}

/** Looks upwards for a title, past any description between it and the block. */
function titleAbove(text: string, from: number, to: number): Naming | undefined {
  const ranked = [...text.slice(from, to).matchAll(/^.*\S.*$/gm)]
    // What is left of the line before is no title.
    .filter(({ index }) => index > 0 || from === 0 || text[from - 1] === '\n')
    .map(({ 0: line, index }, at, all) => {
      const above = all[at - 1];
      const isBelow = above && above.index + above[0].length + 1 === index;
      const rank = titleRank(line, isBelow ? above[0].trim() : '', all[at + 1]?.[0].trim() ?? '');
      return { line, start: from + index, rank };
    });
  const hasOtherTitle = ranked.some(({ line, rank }) => rank > 0 && !ENDS_IN_YEAR.test(bare(line)));
  const lines = ranked.map((one) =>
    hasOtherTitle && ENDS_IN_YEAR.test(bare(one.line)) ? { ...one, rank: 0 } : one,
  );
  const [nearest, beforeIt] = [lines.at(-1), lines.at(-2)];
  // A line such as "Large undead" under a title is no title itself.
  const isUnderHeading =
    nearest &&
    beforeIt &&
    beforeIt.rank > 1 &&
    (nearest.rank === 1 ||
      (nearest.rank < 3 && ONLY_TRAITS.test(bare(nearest.line)) && !levelIn(nearest.line)));
  const others = (isUnderHeading ? lines.slice(0, -1) : lines).filter(
    ({ line, rank }) => rank === 3 || !ONLY_TRAITS.test(bare(line)),
  );
  const title =
    nearest?.rank && !isUnderHeading
      ? nearest
      : [3, 2, 1].map((least) => others.findLast(({ rank }) => rank === least)).find(Boolean);
  if (!title) return undefined;
  // The head of a table may have several cells.
  const [cell = ''] = title.line.split('|').filter((each) => /\p{L}/u.test(each));
  const named = nameIn(cell, true);
  const rivals = others.filter(({ rank, start }) => rank > 1 && start > title.start);
  // A title that is far above the block is borne out if the words after it use the name.
  const after = text.slice(title.start + title.line.length, to + LONGEST.after).toLowerCase();
  const isUsed = (named.name.toLowerCase().match(/\p{L}{3,5}(?=\p{L})|\p{L}{3}/gu) ?? []).some((stem) =>
    after.includes(stem),
  );
  const isFar = lines.length - lines.indexOf(title) > LONGEST.description;
  const isUnsure =
    named.isUnsure === true ||
    /^[#\s]*\d+[a-z]?[.)] /.test(title.line) ||
    (!isUsed &&
      (UNDER_GAME.test(text.slice(title.start, to)) || isFar || title.rank === 1 || rivals.length > 0));
  return { ...named, isUnsure, start: title.start, title: title.line };
}

const PROPER = String.raw`\p{Lu}[\p{L}'-]+(?:,? \p{Lu}[\p{L}'-]+){0,3}?(?: \(\p{Lu}[\p{L} ]+\))?`;
/** Matches a name that runs into its description, as in "2) Bog Imp: Small and sly" or "Bog Imp Small, sly folk". */
const RUN_IN = new RegExp(
  [
    String.raw`(?<=^(?:\d{1,3}[.)] )?)${PROPER}(?=(?::| -) \p{Lu}[^\n]{30})`,
    String.raw`(?<=(?:^|[.!?] )(?:\d{1,3} )?)(?!(?:The|An?|In|On|At|If|When|As|See|For|Each|These|This|Some|All) )${PROPER}(?= (?:\p{Lu}[\p{Ll}-]*,? \p{Ll}|\d+['"] \p{Ll}))`,
  ].join('|'),
  'gmu',
);

/** Guesses that the nearest name to run into a description is the block's. */
function runInAbove(text: string, from: number, to: number): Naming | undefined {
  const found = [...text.slice(from, to).matchAll(RUN_IN)].findLast(
    ({ 0: name, index }) =>
      (index > 0 || from === 0) && !NO_NAME.test(name) && !isOdd(name) && labelsIn(`${name}: 1`).length === 0,
  );
  return found && { name: found[0], isUnsure: true, start: from + found.index };
}

/** Returns the clause that runs up to a block, over any wrapped lines, and where it starts. */
function leadOf(text: string, from: number, to: number): { words: string; start: number } {
  const least = Math.max(from, to - LONGEST.lead);
  const before = text.slice(least, to);
  // A block may start a line if a colon or a bracket ties it to the line before.
  const [tie = ''] = /[:(][\s(]{0,9}$|[-,.]?[ \t|]{0,9}$/.exec(before) ?? [];
  const lead = before.slice(0, before.length - tie.length);
  const stop = lastMatch(lead, SENTENCE_END);
  let start = stop ? stop.index + stop[0].length : 0;
  for (const { index } of lead.matchAll(/\n/g)) {
    const isWrapped =
      /^ *[\p{Ll}(]/u.test(lead.slice(index + 1)) ||
      /(?:\b(?:an?|the|of|are|is|by)|\p{Ll} \d+) *$/u.test(lead.slice(0, index));
    if (index >= start && (!isWrapped || index === lead.length - 1 || /^#+ /.test(lead.slice(start))))
      start = index + 1;
  }
  return { words: lead.slice(start), start: least + start };
}

/** Names the block that starts at `to`. The text before `from` belongs to the block before, called `nameBefore`. */
export function namingOf(text: string, from: number, to: number, nameBefore: string): Naming {
  const lead = leadOf(text, from, to);
  const named = nameIn(lead.words);
  const level = levelIn(lead.words);
  const isNamed = named.name !== '' && !NO_NAME.test(named.name);
  // A block that starts a new sentence may have nothing to do with the last thing in the one before.
  const isApart =
    /^\./.test(text.slice(lead.start + lead.words.length)) &&
    !bare(lead.words).replace(/^\d+ /, '').startsWith(named.name);
  const own = { ...named, isUnsure: named.isUnsure === true || isApart, level, start: lead.start };
  const isName = isNamed && !ONLY_TRAITS.test(named.name);
  if (isName && !isApart && !ENDS_IN_YEAR.test(named.name)) return own;
  const least = Math.max(from, to - LONGEST.reach);
  const title = titleAbove(text, least, lead.start);
  const runIn = !title || title.isUnsure ? runInAbove(text, least, to) : undefined;
  if (runIn && (isApart || !isNamed) && runIn.start > (title?.start ?? -1) && (!title || isOdd(title.name)))
    return { ...runIn, level };
  if (isName) return title && !title.isUnsure && !named.count ? { ...title, isUnsure: true, level } : own;
  // A page may give one creature for several games, each under the name of its game.
  if (!title && !isNamed && UNDER_GAME.test(text.slice(Math.max(from, to - LONGEST.lead), to)))
    return { name: nameBefore, isUnsure: true, start: lead.start };
  // Words such as "Lawful male cleric 3" describe whoever is named in the line above them.
  const isJustAbove = title && !/\n[^]*\n/.test(text.slice(title.start, lead.start));
  if (isNamed && !isJustAbove) return { ...own, isUnsure: /lawful|neutral|chaotic/i.test(named.name) };
  const heading =
    title &&
    text
      .slice(title.start, lead.start)
      .split('\n', 2)
      .findLast((line) => ONLY_TRAITS.test(bare(line)));
  return { name: '', start: lead.start, ...title, level: level ?? levelIn(title?.title) ?? levelIn(heading) };
}
