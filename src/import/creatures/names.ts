import { levelIn } from './hit-dice';
import { bare, isOdd, lastMatch, LONGEST, nameIn, type Naming } from './name-words';
import { ENDS_IN_YEAR, NO_NAME, ONLY_TRAITS, runInAbove, titleAbove, UNDER_GAME } from './titles';

// This file decides a stat block's name, from the words that lead up to it or from a title above it.

const SENTENCE_END =
  / {3,}(?=\S)|(?<!\b(?:St|Mr|Mrs|Dr|No|Lt|Sgt|Capt|vs))[.!?]["')]?\s+|[:;]\s+|\n\s*\n|\|/g;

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
