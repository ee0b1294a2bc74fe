import { refusal, together, type Findings } from '../draft';
import type { Form, Source } from '../forms';
import { readWard } from '../text/ward';
import { listOf, readList, saysItIsRolled, type List } from './lists';
import { hasPipeTable, isTangled, outline } from './outline';
import { withoutRules } from './ruled';
import { pipeTable, readPipeTable, type PipeTable } from './tables';

function partsOf(text: string): (PipeTable | List)[] {
  const placed = outline(text);
  // Tables come first, since a heading's die is for its table rather than for a list of notes beside it.
  const tables = placed.map(
    ({ token, ...around }) => token.type === 'table' && pipeTable({ ...around, token }),
  );
  for (const table of tables) if (table && !table.block.keyless) table.placed.section.rolled = true;
  return placed.flatMap(({ token, ...around }, at): (PipeTable | List)[] => {
    if (token.type === 'table') return tables[at] ? [tables[at]] : [];
    const list = listOf({ ...around, token });
    if (list.heading.dice && around.section.tables === 0) around.section.rolled = true;
    return [list];
  });
}

function read(parts: (PipeTable | List)[], source: Source): Findings {
  const tables = parts.filter((part) => 'block' in part);
  const lists = parts.filter((part) => 'lines' in part);
  const isUnmarked = tables.every(({ block }) => block.keyless) && !lists.some(saysItIsRolled);
  const alone = isUnmarked && (tables.length === 1 || tables.every(({ block }) => block.header.length === 1));
  const company = {
    treasureTitles: lists
      .filter(({ keyed }) => keyed === 'by chance')
      .map(({ heading }) => heading.name ?? ''),
    hasTables: tables.length > 0,
    isUnmarked: isUnmarked && tables.length === 0,
  };
  return together(
    parts.map((part) =>
      'block' in part ? readPipeTable(part, alone, source.answers) : readList(part, company, source),
    ),
  );
}

/** Matches a heading. A bold or underlined line counts only before a list, as plain text has them too. */
const HEADING = /^(?:#{1,6} .*|\^[\w-]+|(?:={3,80}|\*\*.{1,100}\*\*:?)(?=\n{1,3}[-*+] ))$/gm;
const TANGLED =
  'A list or a quote nests more than 50 deep, or has an item of over 500 lines, which is the limit.';
const LIST_ITEM = /^ {0,3}(?:[-*+]|\d{1,5}[.)]) /m;

/** Reads every table and list in a Markdown document that is meant for rolling, and skips the rest. */
export const markdown: Form = {
  name: 'Markdown',
  claim(source) {
    const text = withoutRules(source.text);
    const headings = LIST_ITEM.test(text) ? (text.match(HEADING) ?? []) : [];
    // A ward's heading runs over several lines, so it is left to the reader of pasted text.
    const isDocument = headings.length > 0 && !headings.some((line) => readWard([line]));
    const hasRule = hasPipeTable(text);
    if (!isDocument && !hasRule) return undefined;
    if (isTangled(text))
      return hasRule ? { sure: 'certain', read: () => refusal(TANGLED, 'limit') } : undefined;
    const parts = partsOf(text);
    const hasTable = parts.some((part) => 'block' in part);
    if (!hasTable && !(isDocument && parts.some((part) => 'lines' in part && part.placed.token.list)))
      return undefined;
    return { sure: hasTable ? 'certain' : 'likely', read: () => read(parts, source) };
  },
};
