import { splitPage, withValues } from '../../import/pages/front-matter';
import { linksIn, nameKey, withLinksRenamed } from '../../import/pages/links';
import { liveEntity, type Move, type MoveContext } from '../core';
import { withEarlierText } from './lineage';
import { linksOf } from './linking';
import { pageToChange, putPage } from './moves';
import { faultInName } from './names';
import { pageOfRecord, type Page, type PageRecord } from './page';
import { pageNamed, pagesOf, pageWithId } from './pages';
import { readSpot } from './spots';

/** These fields name a page even when their value is not written as a link. */
const NAMING_FIELDS = ['at', 'faction', 'leader', 'rival'];

function withNameChanged(text: string, from: string, to: string): string {
  const { front, body } = splitPage(
    withValues(text, (value, field) => {
      // A page may be named after its hex, and what is in that hex stays there.
      if (field === 'at' && readSpot(value)) return value;
      const isName = NAMING_FIELDS.includes(field) && nameKey(value) === nameKey(from);
      return isName ? to : withLinksRenamed(value, from, to);
    }),
  );
  return front + withLinksRenamed(body, from, to);
}

/** Rewrites the links to a page. Each still means what it did, so the features need not hear of the change. */
function relink(context: MoveContext, { id: target, name: from }: Page, to: string): void {
  const key = nameKey(from);
  const isNaming = (page: Page): boolean =>
    linksOf(page.record).has(key) ||
    NAMING_FIELDS.some((field) => page.fields.get(field)?.some((value) => nameKey(value) === key));
  for (const { id } of pagesOf(context).filter(isNaming)) {
    const record = context.entity(id) as PageRecord;
    const { text } = pageOfRecord(record);
    const paths = linksIn(text).flatMap(({ name }) =>
      name.includes('/') && pageNamed(context, name)?.id === target ? name : [],
    );
    const note = [...new Set([from, ...paths])].reduce((all, name) => withNameChanged(all, name, to), text);
    const relinked: PageRecord = { ...withEarlierText(record, text), note };
    if (note !== text) context.put('things', relinked);
  }
}

/** Rewrites the links to a page, and returns its record under the new name. */
function renamedRecord(context: MoveContext, page: Page, name: string): PageRecord {
  // Of two pages with one name, links mean only the first.
  const isLinked = pageNamed(context, page.name)?.id === page.id;
  if (isLinked) relink(context, page, name);
  const record = (context.entity(page.id) as PageRecord | undefined) ?? page.record;
  const formerNames = [...new Set([...(record.formerNames ?? []), page.name])];
  const holder = page.remembered?.named?.(name);
  if (holder) context.put('things', holder);
  return { ...record, deleted: undefined, ...(!holder && { name }), ...(isLinked && { formerNames }) };
}

export const renamePage =
  (id: string, typed: string): Move =>
  (context) => {
    const [page, name] = [pageToChange(context, id), typed.trim()];
    if (page.remembered?.isNameFixed) throw new Error(`${page.name} has its name from a table.`);
    const fault = faultInName(context, name, id);
    if (fault) throw new Error(fault);
    context.setUndoLabel(`renaming ${page.name}`);
    if (name !== page.name) putPage(context, renamedRecord(context, page, name), page);
  };

/** A move that renames something by itself calls this first, so that the links to its page follow if they can. */
export function keepLinks(context: MoveContext, id: string, name: string | undefined): void {
  const page = name ? pageWithId(context, id) : undefined;
  if (!page || !name || name === page.name || faultInName(context, name, id)) return;
  context.put('things', renamedRecord(context, page, name.trim()));
}

/** Brings back a page that was deleted. If its name has been taken meanwhile, it gets a number. */
export const bringBackPage =
  (id: string): Move =>
  (context) => {
    const record = context.entity(id);
    if (record?.is !== 'page' || liveEntity(context, 'page', id)) return;
    let name = record.name;
    for (let count = 2; pageNamed(context, name)?.record.is === 'page'; count++)
      name = `${record.name} ${count}`;
    context.setUndoLabel(`bringing back ${name}`);
    putPage(context, { ...record, name, deleted: undefined });
    if (name !== record.name)
      context.tell(`Another page is called ${record.name}, so this one is now ${name}.`);
  };
