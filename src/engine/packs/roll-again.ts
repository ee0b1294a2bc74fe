import { LIMITS } from '../common';
import { isDice, parseDice } from '../notation';

/** What a row such as "Roll twice, ignoring this result" asks for. */
export interface RollAgain {
  /** How many more rolls to make, as a number or as dice. */
  times: number | string;
  /** `words` is the row's text before the instruction, and `joint` joins that text to the new results. */
  words: string;
  joint: string;
}

const COUNTS: Record<string, number> = {
  once: 1,
  twice: 2,
  thrice: 3,
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
};
const LONGEST = 300;

const ORDER = new RegExp(
  String.raw`(^|[:(;,.–—-]|\b(?:and|then|plus)\b) ?(?:re-?roll|roll) ?(?:again )?` +
    String.raw`(?:(once|twice|thrice)|(one|two|three|four|five|\d+|\{[^{}]+\})(?: more| additional)? times?|(\d)x|x(\d)|again|(?<=re-?roll)$)`,
  'i',
);

/** The only words that may follow the instruction. Any other changes its meaning: "roll twice for damage". */
const ASIDES = new Set(
  `a above again all and another any apply applying are both chart combine combined combining come comes d disregard
  disregarding duplicate duplicates each entry further future here higher if ignore ignoring is it keep list more
  occur of on or re repeats reroll rerolling result results roll rolled rolling rolls row same subsequent table take
  that the them these this together up use using`.split(/\s+/),
);

const isAside = (text: string): boolean =>
  !/\b(?:take|keep|use) the higher|\bon (?:a|another|table)\b|\btable (?:above|\d)/i.test(text) &&
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => ASIDES.has(word) || word === 's');

function timesIn(count: string): RollAgain['times'] | undefined {
  const dice = count.slice(1, -1);
  if (count.startsWith('{')) return isDice(dice) && parseDice(dice).max <= LIMITS.times ? dice : undefined;
  const times = COUNTS[count.toLowerCase()] ?? Number(count);
  return times >= 1 && times <= LIMITS.times ? times : undefined;
}

export function readRollAgain(text: string): RollAgain | undefined {
  const match = text.length <= LONGEST && /roll/i.test(text) && ORDER.exec(text.replace(/[.!]$/, ''));
  if (!match || !isAside(text.slice(match.index + match[0].length))) return undefined;
  const [, joint = '', ...counts] = match;
  const count = counts.find(Boolean);
  const words = text.slice(0, match.index).replace(/[\s,;:.]+$/, '');
  const adds = /\p{L}/u.test(joint);
  // "If at sea, roll again" and "Winter only: reroll" are for the referee to judge.
  if (/\b(?:if|unless|when|otherwise|else|may|must|only)\b/i.test(words) || (words && !count && !adds))
    return undefined;
  const times = timesIn(count ?? 'once');
  return times === undefined ? undefined : { times, words, joint: words && (adds ? ' and ' : ': ') };
}
