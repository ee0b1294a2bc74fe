import { secretLines, withoutComments, withoutEmphasis } from './blocks';
import { readDated, type DatedText } from './dates';

/** A line of a page that starts with a date. Its `text` has links, and no other marks. */
export type DatedLine = DatedText & {
  /** This is its place among the lines of the body, from 0. */
  index: number;
};

/** Matches a list's mark, and an empty tick box. A line that is ticked is done with, so it has no date. */
const LIST_MARK = /^\s*(?:(?:[-*+]|\d{1,3}[.)])\s+(?:\[ \]\s+)?)?/;

/** Lists the dated lines of a page's body, leaving out quotes, comments and code. */
export const datedLinesIn = (body: string): DatedLine[] =>
  secretLines(body).flatMap(([index, line]) => {
    const start = withoutComments(line).replace(LIST_MARK, '');
    const dated =
      start.startsWith('`') || start.startsWith('~~') ? undefined : readDated(withoutEmphasis(start));
    return dated ? { ...dated, index } : [];
  });
