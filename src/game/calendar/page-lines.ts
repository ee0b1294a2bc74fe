import { datedLinesIn, mayHaveDates, type DatedLine } from '../../import/pages/dated-lines';
import { fieldOf, oncePer, pageOfRecord, pageWithId, viewApart, type Page, type PageRecord } from '../binder';
import { canonical, isLive, MoveContext, type View } from '../core';
import { isDate } from './occurrences';
import { readDate } from './read-date';

// These functions find the dated lines of a campaign's pages.

/** Any more dated lines on one page are only prose. */
export const MOST_DATES_ON_A_PAGE = 500;

export interface PageLine extends DatedLine {
  page: string;
  /** Two lines have the same `date` if they mean the same, however they are spelt. */
  date: string;
  /** It counts from the day on which it was written. */
  isRelative: boolean;
}

/** A page with the field `events: off`, such as an old diary, has no events. */
export const hasEventsOff = (page: Page): boolean =>
  /^(off|no|none|false)$/i.test(fieldOf(page, 'events') ?? '');

interface Reader {
  linesOn: (record: PageRecord) => DatedLine[];
  recordsIn: (entities: readonly PageRecord[]) => PageRecord[];
}

/** Reading a page depends on whether there are months, so each answer has its own cache. */
function readerOf(hasMonths: boolean): Reader {
  const linesOn = oncePer((record: PageRecord): DatedLine[] =>
    mayHaveDates(record.note ?? '', hasMonths) ? datedLinesIn(pageOfRecord(record).body, hasMonths) : [],
  );
  const recordsIn = oncePer((entities: readonly PageRecord[]): PageRecord[] =>
    entities.filter((record) => record.note && isLive(record) && linesOn(record).length > 0),
  );
  return { linesOn, recordsIn };
}

const [PLAIN, WITH_MONTHS] = [readerOf(false), readerOf(true)];
const readerFor = ({ campaign }: View): Reader => (campaign.calendar ? WITH_MONTHS : PLAIN);

/** Lists a page's dated lines, even if its events are off. */
export const datedLinesOn = (view: View, record: PageRecord): DatedLine[] =>
  readerFor(view)
    .linesOn(record)
    .filter((line) => isDate(view, line));

/** Lists the dated lines of one page that may be events. */
export const eventLinesOn = (view: View, record: PageRecord): PageLine[] =>
  (hasEventsOff(pageOfRecord(record)) ? [] : datedLinesOn(view, record).slice(0, MOST_DATES_ON_A_PAGE)).map(
    (line) => {
      const { monthDate, ...when } = line.when;
      const day = monthDate ? readDate(view, monthDate, 1)?.day : when.day;
      return { ...line, page: record.id, date: canonical({ ...when, day }), isRelative: !monthDate && !day };
    },
  );

/** Lists the records of the campaign's pages that seem to have dated lines. */
export function recordsWithDates(view: View): PageRecord[] {
  const pages = view instanceof MoveContext ? viewApart(view) : view;
  return readerFor(view)
    .recordsIn(view.entities)
    .filter(({ id, campaign }) => campaign === view.campaign.id && pageWithId(pages, id));
}
