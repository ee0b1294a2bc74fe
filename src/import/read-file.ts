import { LIMITS } from '../engine/limits';
import { refusal, type Reading } from './draft';
import { readGrid } from './grid/read-grid';
import { looksLikeJson, readJson } from './json/read-json';
import { hasMarkdownTable, readMarkdown } from './markdown/read-markdown';
import { readText } from './text/read-text';

const isTooLarge = (text: string): boolean =>
  text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes;

function readForm(saved: string, file: string): Reading {
  const unmarked = saved.replace(/^\uFEFF+/, '');
  if (looksLikeJson(unmarked)) return readJson(unmarked);
  const text = unmarked
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00A0\u2000-\u200A\u202F\u3000]/g, ' ')
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, '');
  return (hasMarkdownTable(text) ? readMarkdown(text) : undefined) ?? readGrid(text, file) ?? readText(text);
}

/** Tells the form from the content, and reads it. */
export function readFile(text: string, file: string): Reading {
  if (isTooLarge(text))
    return refusal('This is larger than 5 MB, which is the limit. Split it into smaller files.', 'limit');
  if (text.includes('\0') || text.includes('\uFFFD'))
    return refusal('This is not UTF-8 text. Save it as UTF-8 (in Excel, “CSV UTF-8”) and try again.');
  let reading: Reading;
  try {
    reading = readForm(text, file);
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
