import { grouped } from '../../engine/common';
import { namesAt, namesOfFiles, safePictureName } from '../../import/pages/file-names';
import { hasUnreadFields } from '../../import/pages/front-matter';
import type { PageFile } from '../../import/pages/page-file';
import type { Skipped } from '../../import/pages/read-vault';
import {
  counted,
  figure,
  idFrom,
  joined,
  listed,
  MOST_TEXT,
  setAsLoser,
  type Move,
  type MoveContext,
  type View,
} from '../core';
import { hasHadText, withEarlierText } from './lineage';
import { arrivalsOf, type Arrival } from './matching-files';
import { newPageRecord, putPages } from './moves';
import { isBlankName } from './names';
import type { Page, PageRecord } from './page';
import { viewApart } from './pages';
import { pictureKey, picturesByKey, storePicture } from './pictures';
import { offerToSort } from './sorting';

/** Holds what was read from the files that the referee chose. A picture's `data` is a data URL. */
export interface OpenedFiles {
  pages: PageFile[];
  pictures: { path: string; data: string }[];
  skipped: Skipped[];
}

function faultOf({ name, text }: Arrival): string | undefined {
  if (isBlankName(name)) return 'no name';
  if (name.length > MOST_TEXT.name) return `a name of over ${MOST_TEXT.name} characters`;
  return text.length > MOST_TEXT.page ? `over ${figure(MOST_TEXT.page)} characters` : undefined;
}

/** Tests for a file with nothing new in it, whose page has been changed here since it had that text. */
const isOutOfDate = ({ page, text, fileText }: Arrival): boolean =>
  page !== undefined &&
  [text, fileText].some((one) => hasHadText(page.record, one)) &&
  !hasHadText(page.record, page.text);

/** Makes or updates the page of each file. */
function storePages(context: MoveContext, arrivals: Arrival[]): Page[] {
  const newIds = new Set<string>();
  // Two machines that open the same file give its page the same id, so that a merge makes no twin.
  function newRecord(name: string, text: string): PageRecord {
    const [record, id] = [
      newPageRecord(context, name, text),
      idFrom(context.campaign.id, 'page', name, text),
    ];
    if (newIds.has(id) || context.get('things', id)) return record;
    newIds.add(id);
    return { ...record, id };
  }
  return putPages(
    context,
    arrivals.map(({ name, text, fileText, page }) => {
      if (page?.text.trim()) setAsLoser(context, 'things', page.id, { field: 'note', value: page.text });
      const record = page ? { ...page.record, note: text } : newRecord(name, text);
      // When the next file replaces this text, the page will offer it again only if it has been changed here.
      return [[...new Set([fileText, text])].reduce(withEarlierText, record), page];
    }),
  );
}

/** Stores the pictures that are new or different, and counts them. One that gives way can be brought back. */
function storePictures(context: MoveContext, view: View, files: OpenedFiles['pictures']): number {
  const names = namesOfFiles(files);
  const arriving = new Set([...names.values()].map(pictureKey));
  const pairs = [...names].map(([{ path, data }, name]) => {
    const keys = namesAt(path).map(pictureKey);
    const own = [...keys.filter((key) => !arriving.has(key) && key !== keys.at(-1)), pictureKey(name)];
    return { name, data, old: own.map((key) => picturesByKey(view).get(key)).find(Boolean) };
  });
  context.records.expect(
    'pictures',
    pairs.flatMap(({ old }) => old?.id ?? []),
  );
  const changed = pairs.filter(({ old, data }) => !old || context.get('pictures', old.id)?.data !== data);
  for (const { name, data, old } of changed) {
    if (old) context.put('things', { ...old, deleted: true });
    storePicture(context, { name: old?.name ?? safePictureName(name), data });
  }
  return changed.length;
}

const MOST_NAMED = 3;

const some = (names: string[]): string =>
  listed([
    ...names.slice(0, MOST_NAMED),
    names.length > MOST_NAMED && `${figure(names.length - MOST_NAMED)} more`,
  ]);

const pagesWords = (pages: Arrival[]): string =>
  pages.length > MOST_NAMED ? counted(pages.length, 'page') : listed(pages.map(({ name }) => name));

function skippedWords(skipped: Skipped[]): string {
  const groups = [...grouped(skipped, ({ why }) => why)].map(
    ([why, files]) => `${some(files.map(({ path }) => `“${path.replace(/^.*\//, '')}”`))} (${why})`,
  );
  return groups.length > 0 ? `Skipped ${groups.join('; ')}.` : '';
}

function changeWords(changed: Arrival[], outOfDate: Arrival[], same: number, pictures: number): string {
  const [added, updated] = [changed.filter(({ page }) => !page), changed.filter(({ page }) => page)];
  const unread = changed.flatMap(({ name, text }) => (hasUnreadFields(text) ? name : []));
  return joined(
    [
      added.length && `Added ${pagesWords(added)}.`,
      updated.length && `Updated ${pagesWords(updated)}.`,
      updated.some(({ page }) => page?.text.trim()) && 'The text from before is kept as another version.',
      outOfDate.length &&
        `Kept what you changed here on ${pagesWords(outOfDate)}, which the files do not have.`,
      pictures && `Took in ${counted(pictures, 'picture')}.`,
      same && `${counted(same, 'page is', 'pages are')} the same as before.`,
      unread.length && `The front matter of ${some(unread)} is too long or is not YAML, so it stays as text.`,
    ],
    ' ',
  );
}

/** Adds and updates pages from their files. With `takesOlder`, even a file that is out of date replaces its page's text. */
export const openPages =
  (files: OpenedFiles, takesOlder = false): Move =>
  (context) => {
    const [view, skipped] = [viewApart(context), [...files.skipped]];
    const sound = arrivalsOf(view, files.pages).filter((arrival) => {
      const why = faultOf(arrival);
      if (why) skipped.push({ path: arrival.path, why });
      return !why;
    });
    const differing = sound.filter(({ page, text }) => page?.text !== text);
    const outOfDate = new Set(takesOlder ? [] : differing.filter(isOutOfDate));
    const changed = differing.filter((arrival) => !outOfDate.has(arrival));
    context.setUndoLabel(`opening ${pagesWords(changed) || 'pictures'}`);
    const pictures = storePictures(context, view, files.pictures);
    const pages = storePages(context, changed);
    const remarks = context.game.features.flatMap(
      ({ remarkOnOpened }) => remarkOnOpened?.(context, pages) ?? [],
    );
    const words = changeWords(changed, [...outOfDate], sound.length - differing.length, pictures);
    context.tell(
      joined(
        [
          words || 'No page was opened. Choose Markdown files, a folder or a zip.',
          skippedWords(skipped),
          context.outcome.notice?.text,
          ...remarks.map(({ text }) => text),
        ],
        ' ',
      ),
      ...offerToSort(sound),
      ...remarks.flatMap(({ offers = [] }) => offers),
      ...(outOfDate.size > 0
        ? [{ label: 'Use the older text of the files', move: openPages(files, true) }]
        : []),
    );
  };
