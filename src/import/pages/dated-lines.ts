import { secretLines, withoutComments, withoutEmphasis } from './blocks';
import { readDated, type DatedText } from './dates';
import { withPageLinksOnly } from './links';

/** A line of a page that starts with a date. Its `text` has `[[links]]`, and no other marks. */
export interface DatedLine extends DatedText {
  /** This is its place among the lines of the body, from 0. */
  index: number;
}

/** Matches a list's mark, and an empty tick box. A line that is ticked is done with, so it has no date. */
const LIST_MARK = /^\s*(?:(?:[-*+]|\d{1,3}[.)])\s+(?:\[ \]\s+)?)?/;

const DATE_WORD =
  /^[^a-z\n]{0,40}(?:day|(?:on|in|next|every|each)\s|to(?:day|night|morrow)|(?:hour|dai|week|fortnight|month|year)ly)/im;

/** Tests quickly whether a page's text is worth reading for dates. */
export const mayHaveDates = (text: string, hasMonths: boolean): boolean => hasMonths || DATE_WORD.test(text);

/** Reads one line of Markdown, which may be in a list or in bold. Code and what is struck out have no date. */
export function readDatedLine(line: string, hasMonths: boolean): DatedText | undefined {
  const start = withoutComments(line).replace(LIST_MARK, '');
  const dated = /^[*_]*(?:`|~~|#|\|)/.test(start) ? undefined : readDated(withoutEmphasis(start), hasMonths);
  return dated && { ...dated, text: withPageLinksOnly(dated.text) };
}

/** Lists the dated lines of a page's body, leaving out quotes, comments and code. */
export const datedLinesIn = (body: string, hasMonths = false): DatedLine[] =>
  secretLines(body).flatMap(([index, line]) => {
    const dated = readDatedLine(line, hasMonths);
    return dated ? { ...dated, index } : [];
  });

/** Strikes out the words of one line of a body. The mark of its list, and a comment after it, stay as they are. */
export function withLineStruckOut(body: string, index: number): string {
  const parts = body.split(/(\r\n?|\n)/);
  const line = parts[index * 2] ?? '';
  const start = LIST_MARK.exec(line)?.[0].length ?? 0;
  const words = line
    .slice(start)
    .replace(/(?<=.)(?:%%|<!--).*/, '')
    .trimEnd();
  parts[index * 2] = `${line.slice(0, start)}~~${words}~~${line.slice(start + words.length)}`;
  return parts.join('');
}
