import { LIMITS } from '../engine/limits';
import { refusal, type Reading } from './draft';
import { readExportedGrid, readGrid } from './grid/read-grid';
import { looksLikeJson, readJson } from './json/read-json';
import { hasMarkdownTable, readMarkdown } from './markdown/read-markdown';
import { readText } from './text/read-text';

const isTooLarge = (text: string): boolean =>
  text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes;

/** Without a byte order mark, the code fence of a chat or a forum, or comment lines above JSON. */
function unwrapped(saved: string): string {
  const text = saved.replace(/^\uFEFF+/, '');
  const [before = '', inside, after = '', ...more] = text.split(/^```[\w-]*\r?$/m);
  const fenced = inside && more.length === 0 && !(before + after).trim() ? inside.trimStart() : text;
  const uncommented = fenced.replace(/^(?:(?:\/\/|#)[^\n]*\n|\/\*[^*]*\*\/\s*){1,20}/, '');
  return /^\s*(?:\[\s*)?\{\s*"/.test(uncommented) ? uncommented : fenced;
}

function readForm(saved: string, file: string): Reading {
  const unmarked = unwrapped(saved);
  if (looksLikeJson(unmarked)) return readJson(unmarked);
  // An export's text is exact, so its odd spaces are left alone.
  const exported = readExportedGrid(unmarked.replace(/\r\n?/g, '\n'));
  if (exported) return exported;
  const text = unmarked
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00A0\u2000-\u200A\u202F\u3000]/g, ' ')
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, '');
  return (hasMarkdownTable(text) ? readMarkdown(text) : undefined) ?? readGrid(text, file) ?? readText(text);
}

/** Enough of a very long text to show a table that is over the limit, without reading the rest. */
function openingOf(text: string): string | undefined {
  let rows = 0;
  for (const { index } of text.matchAll(/\n+|\d[.:)] /g))
    if (++rows > 2.5 * LIMITS.rows) return index < text.length / 2 ? text.slice(0, index) : undefined;
  return undefined;
}

function readWithinLimit(text: string, file: string): Reading {
  const opening = openingOf(text);
  const long = opening && readForm(opening, file).drafts.find(({ rows }) => rows.length > LIMITS.rows);
  return long ? { drafts: [long], flaws: [] } : readForm(text, file);
}

/** Tells the form from the content, and reads it. */
export function readFile(text: string, file: string): Reading {
  if (isTooLarge(text))
    return refusal('This is larger than 5 MB, which is the limit. Split it into smaller files.', 'limit');
  if (text.includes('\0') || text.includes('\uFFFD'))
    return refusal('This is not UTF-8 text. Save it as UTF-8 (in Excel, “CSV UTF-8”) and try again.');
  let reading: Reading;
  try {
    reading = readWithinLimit(text, file);
  } catch (error) {
    // The Markdown and JSON readers recurse, and thousands of levels exhaust the stack.
    if (error instanceof RangeError) return refusal('This nests too deeply to be read.', 'limit');
    throw error;
  }
  if (reading.drafts.length + reading.flaws.length + (reading.finished?.length ?? 0) > 0) return reading;
  return refusal(
    'No table was found. Give each row a roll and a result, as in “1-3 Reeds”, or list one result a line.',
  );
}
