import { nameKey } from '../../import/pages/links';
import { rumoursIn } from '../../import/pages/rumours';
import type { View } from '../core';
import { statBlockOf } from './figures';
import { oncePer, type Page } from './page';

// A page's stat block and its rumours have rows of their own, so they are left out of the text above the rows.

/** Returns the stretch of whole lines that holds a person's or a creature's stat block, if it was all understood. */
function statBlockLines(page: Page): [start: number, end: number] | undefined {
  const { body, kind } = page;
  const block = kind === 'person' || kind === 'creature' ? statBlockOf(page) : undefined;
  if (!block || block.doubts?.length) return undefined;
  const [from, to] = block.span;
  const start = from - (/[^\n]*$/.exec(body.slice(Math.max(0, from - 300), from))?.[0].length ?? 0);
  const end = to + (/^[^\n]*/.exec(body.slice(to))?.[0].length ?? 0);
  const around = body.slice(start, from).replace(block.name, '') + body.slice(to, end);
  // In a sentence, a quote or a fence of code, it belongs to what is around it.
  const isPart =
    /[\p{L}\p{N}>]/u.test(around) || /^\s*>/m.test(body.slice(start, end)) || /```|~~~/.test(body);
  return isPart ? undefined : [start, end];
}

/** A file often starts with its own name as a heading, and the page shows its name already. */
const withoutTitle = (prose: string, { name }: Page): string =>
  prose.replace(/^\s*# +(.*)/, (whole, title: string) => (nameKey(title) === nameKey(name) ? '' : whole));

/** Obsidian's Dataview shows a page's name for `=this.file.name`, and a field's value for `=this.race`. */
const withFieldsFilled = (prose: string, { name, fields }: Page): string =>
  prose.replace(/`= ?this\.(file\.name|[\w-]+) ?`/g, (whole, field: string) =>
    field === 'file.name' ? name : (fields.get(field.toLowerCase())?.join(', ') ?? whole),
  );

/** Returns a page's body without what its rows show, and the stat block that was taken out of it. */
export const proseOf = oncePer((page: Page): { prose: string; statBlock: string } => {
  const { body } = page;
  const [start, end] = statBlockLines(page) ?? [0, 0];
  const rumours = new Set(rumoursIn(body).map(({ markdown }) => markdown));
  const isRumour = (line: string): boolean =>
    !/%%|<!--/.test(line) && rumoursIn(line).some(({ markdown }) => rumours.has(markdown));
  const lines = (body.slice(0, start) + body.slice(end)).split('\n');
  const prose = lines.map((line) => (isRumour(line) ? '' : line)).join('\n');
  return {
    prose: withoutTitle(withFieldsFilled(prose, page), page),
    statBlock: body.slice(start, end),
  };
});

const COMMENTS = /%%.*?(?:%%|$)|<!--.*?(?:-->|$)/g;

/** Returns a page's body without the lines that have rows for as long as play allows, as dated events do. */
export function bodyWithoutRows(view: View, page: Page): string {
  const inRows = new Set(view.game.features.flatMap(({ linesInRows }) => linesInRows?.(view, page) ?? []));
  if (inRows.size === 0) return page.body;
  // A comment may run on to later lines, so it stays when the rest of its line goes.
  return page.body
    .split(/\r\n?|\n/)
    .map((line, index) => (inRows.has(index) ? (line.match(COMMENTS)?.join('') ?? '') : line))
    .join('\n');
}

/** Returns the text above a page's rows. */
export function proseShown(view: View, page: Page): string {
  const body = bodyWithoutRows(view, page);
  return proseOf(body === page.body ? page : { ...page, body }).prose;
}
