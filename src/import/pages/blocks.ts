import { withoutLinks } from './links';

/** A run of a page's lines. Text to read aloud is given without its quote marks. */
export interface Block {
  isAloud: boolean;
  markdown: string;
}

const QUOTE = /^ {0,3}> ?/;
const CALLOUT = />\s*\[!/;
const OPENING_FENCE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^[ \t]*(`{3,}|~{3,})[ \t]*$/;
/** Front matter that could not be read as YAML is still at the top of the body. */
const UNREAD_FIELDS = /^---[ \t]*\r?\n[^\s>:][^\n:]*:[\s\S]*?\n---/;
/** Matches a comment, and captures code, in which the marks of a comment mean nothing. */
const CODE_OR_COMMENT = /(`[^`\n]+`)|%%[\s\S]*?(?:%%|$)|<!--[\s\S]*?(?:-->|$)/g;

export const withoutComments = (markdown: string): string => markdown.replace(CODE_OR_COMMENT, '$1');

/** Returns the mark that will end the comment which is open after a line. `open` is that before the line. */
function commentAfter(line: string, open: string | undefined): string | undefined {
  if (open && !line.includes(open)) return open;
  const rest = open ? line.slice(line.indexOf(open) + open.length) : line;
  const last = [...`${rest}\n`.matchAll(CODE_OR_COMMENT)].at(-1)?.[0];
  if (!last?.endsWith('\n')) return undefined;
  return last.startsWith('%%') ? '%%' : '-->';
}

/** Splits a body into lines. A line `isProse` unless it starts in code, a comment or a callout. */
function linesOf(body: string): { line: string; isProse: boolean }[] {
  const unreadLines = UNREAD_FIELDS.exec(body)?.[0].split('\n').length ?? 0;
  let fence: string | undefined;
  let comment: string | undefined;
  let isCallout = false;
  return body.split(/\r\n?|\n/).map((line, index) => {
    const isProse = !fence && !comment && index >= unreadLines;
    if (fence) fence = CLOSING_FENCE.exec(line)?.[1]?.startsWith(fence) ? undefined : fence;
    else {
      fence = comment ? undefined : OPENING_FENCE.exec(line)?.[1];
      if (!fence) comment = commentAfter(line, comment);
    }
    isCallout = line.trim() !== '' && (isCallout || CALLOUT.test(line));
    return { line, isProse: isProse && !isCallout };
  });
}

/** Returns the lines of prose that are in no quote, each with its place among all the lines. */
export const secretLines = (body: string): [index: number, line: string][] =>
  linesOf(body).flatMap(({ line, isProse }, index) => (isProse && !QUOTE.test(line) ? [[index, line]] : []));

/**
 * Splits a page's body into what is read aloud and what is secret. Only a line that starts with `>` is read aloud,
 * though Markdown would let a quote run on into the next line. Code and a comment are secret, and so is a callout
 * as far as the next blank line.
 */
export function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  for (const { line, isProse } of linesOf(body)) {
    const isAloud = isProse && QUOTE.test(line);
    const markdown = isAloud ? line.replace(QUOTE, '') : line;
    const last = blocks.at(-1);
    if (last?.isAloud === isAloud) last.markdown += `\n${markdown}`;
    else blocks.push({ isAloud, markdown });
  }
  return blocks.filter(({ markdown }) => markdown.trim());
}

/** Returns the passages that the players can be shown, as Markdown with no comments. */
export const quotesIn = (body: string): string[] =>
  blocksOf(body).flatMap(({ isAloud, markdown }) => (isAloud && withoutComments(markdown).trim()) || []);

/** Tests for a stat block, which many files set in a quote although it is not for reading aloud. */
export const holdsFigures = (markdown: string): boolean =>
  /(?<!\p{L})(?:AC|HD|Armou?r Class|Hit Dice)[^\p{L}\d]{0,9}\d/iu.test(markdown);

/** Takes out the marks of bold, italics and the like. Links stay. */
export const withoutEmphasis = (markdown: string): string =>
  markdown.replace(/(\*{1,3}|\b_{1,2}|~~|==|`)(?=\S)([^\n]{0,500}?\S)\1/g, '$2');

/** Turns Markdown into one line of plain words. */
export const plainWords = (markdown: string): string =>
  withoutEmphasis(withoutLinks(markdown).replace(/^[ \t]*(?:(?:>|#{1,6} |[-*+] )[ \t]*)+/gm, ''))
    .replace(/\s+/g, ' ')
    .trim();
