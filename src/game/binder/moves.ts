import { withFields, type FieldChanges } from '../../import/pages/front-matter';
import { checkLength, nameFrom, type CampaignEntity, type Move, type MoveContext } from '../core';
import { withEarlierText } from './lineage';
import { faultInName } from './names';
import { pageOfRecord, type Page, type PageKind, type PageRecord } from './page';
import { pageWithId } from './pages';

// These moves make, change and delete pages.

export function pageToChange(context: MoveContext, id: string): Page {
  const page = pageWithId(context, id);
  if (!page) throw new Error('That page has been deleted.');
  return page;
}

function storePage(context: MoveContext, record: PageRecord, before?: Page): Page {
  checkLength('page', record.note ?? '');
  context.put('things', record);
  return {
    ...pageOfRecord(record),
    ...(before?.remembered && {
      kind: before.kind,
      name: record.name || before.name,
      remembered: before.remembered,
    }),
  };
}

function followPageChange(context: MoveContext, before: Page | undefined, after: Page): void {
  for (const { afterPageChange } of context.game.features)
    afterPageChange?.(context, before, after.record.deleted ? undefined : after);
}

/** Stores a page's record, and lets the features follow the change. With `wasDraft`, `before` was only half typed. */
export function putPage(context: MoveContext, changed: PageRecord, before?: Page, wasDraft = false): Page {
  const isRewritten = before?.text && before.text !== changed.note && !wasDraft;
  const after = storePage(context, isRewritten ? withEarlierText(changed, before.text) : changed, before);
  followPageChange(context, before, after);
  return after;
}

/** Stores many pages' records. The features hear of each once all of them are in the binder. */
export function putPages(context: MoveContext, changes: [record: PageRecord, before?: Page][]): Page[] {
  const stored = changes.map(([record, before]) => [before, storePage(context, record, before)] as const);
  context.applyEntities();
  for (const [before, after] of stored) followPageChange(context, before, after);
  return stored.map(([, after]) => after);
}

export const newPageRecord = (context: MoveContext, name: string, text: string): CampaignEntity<'page'> => ({
  is: 'page',
  id: context.newId(),
  campaign: context.campaign.id,
  created: context.nextTimestamp(),
  stamps: {},
  name: nameFrom(name),
  note: text,
});

/** Adds a page from the text of its file. The caller makes sure that its name is free. */
export const addPage = (context: MoveContext, name: string, text: string): Page =>
  putPage(context, newPageRecord(context, name, text));

/** Makes a page with only a name. */
export const newPage =
  (kind: PageKind, name: string, fields: FieldChanges = {}): Move =>
  (context) => {
    const fault = faultInName(context, name);
    if (fault) throw new Error(fault);
    const page = addPage(context, name, withFields('', { kind, ...fields }));
    context.setUndoLabel(`making ${page.name}`);
  };

/** Changes the whole text of a page, as it stands when the move runs. */
export const changePage =
  (id: string, change: (text: string) => string): Move =>
  (context) => {
    const page = pageToChange(context, id);
    const note = change(page.text);
    context.setUndoLabel(`the change to ${page.name}`);
    if (note !== page.text) putPage(context, { ...page.record, note }, page);
  };

export const setFields = (id: string, changes: FieldChanges): Move =>
  changePage(id, (text) => withFields(text, changes));

export const deletePage =
  (id: string): Move =>
  (context) => {
    const page = pageToChange(context, id);
    context.setUndoLabel(`deleting ${page.name}`);
    putPage(context, { ...page.record, deleted: true }, page);
  };
