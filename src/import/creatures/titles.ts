import { levelIn } from './hit-dice';
import { labelsIn } from './labels';
import { bare, GAME, isOdd, isShort, LONGEST, nameIn, TRAITS, type Naming } from './name-words';

// This file looks for a stat block's name in the lines above the block.

/** Matches a line that says only what sort of being it is, as in "Large undead" or "Lawful male cleric 3". */
export const ONLY_TRAITS = new RegExp(
  String.raw`^(?:(?:${TRAITS}|tiny|small|medium|large|huge|man-sized|humanoid|undead|beast|animal|construct|good|evil|elf|dwarf|halfling|mu|\d+(?:st|nd|rd|th)?)(?:[-,/ ]+|$)){2,9}(?:\([^()]*\))?$`,
  'i',
);
export const UNDER_GAME = new RegExp(String.raw`\n[# ]*${GAME}.*\n[\s|]*$`, 'i');
const YEAR = String.raw`\b(?:19|20)\d\d$`;
const MONTH = String.raw`(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?`;
/** These head a part of an entry or of a web page, or name a game. */
export const NO_NAME = new RegExp(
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
export const ENDS_IN_YEAR = new RegExp(YEAR);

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
export function titleAbove(text: string, from: number, to: number): Naming | undefined {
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
export function runInAbove(text: string, from: number, to: number): Naming | undefined {
  const found = [...text.slice(from, to).matchAll(RUN_IN)].findLast(
    ({ 0: name, index }) =>
      (index > 0 || from === 0) && !NO_NAME.test(name) && !isOdd(name) && labelsIn(`${name}: 1`).length === 0,
  );
  return found && { name: found[0], isUnsure: true, start: from + found.index };
}
