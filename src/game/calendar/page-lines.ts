import { datedLinesIn, mayHaveDates, type DatedLine } from '../../import/pages/dated-lines';
import { fieldOf, oncePer, pageOfRecord, pageWithId, viewApart, type Page, type PageRecord } from '../binder';
import { canonical, isLive, memo, MoveContext, type HasCalendar, type View } from '../core';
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
  datedLines: (record: PageRecord) => DatedLine[];
  eventLines: (record: PageRecord) => PageLine[];
  recordsIn: (entities: readonly PageRecord[]) => PageRecord[];
}

function asPageLine(months: HasCalendar, line: DatedLine, page: string): PageLine {
  const { monthDate, ...when } = line.when;
  const day = monthDate ? readDate(months, monthDate, 1)?.day : when.day;
  return { ...line, page, date: canonical({ ...when, day }), isRelative: !monthDate && !day };
}

/** Reads each version of a page only once, until the months change. They are given as JSON, which `memo` can compare. */
const readerOf = memo((json: string): Reader => {
  const months: HasCalendar = { campaign: JSON.parse(json) as HasCalendar['campaign'] };
  const hasMonths = months.campaign.calendar !== undefined;
  const datedLines = oncePer((record: PageRecord): DatedLine[] =>
    mayHaveDates(record.note ?? '', hasMonths)
      ? datedLinesIn(pageOfRecord(record).body, hasMonths).filter((line) => isDate(months, line))
      : [],
  );
  const eventLines = oncePer((record: PageRecord): PageLine[] =>
    datedLines(record)
      .slice(0, hasEventsOff(pageOfRecord(record)) ? 0 : MOST_DATES_ON_A_PAGE)
      .map((line) => asPageLine(months, line, record.id)),
  );
  const recordsIn = oncePer((entities: readonly PageRecord[]): PageRecord[] =>
    entities.filter((record) => record.note && isLive(record) && datedLines(record).length > 0),
  );
  return { datedLines, eventLines, recordsIn };
});

const readerFor = ({ campaign: { calendar } }: View): Reader => readerOf(JSON.stringify({ calendar }));

/** Lists a page's dated lines, even if its events are off. */
export const datedLinesOn = (view: View, record: PageRecord): DatedLine[] =>
  readerFor(view).datedLines(record);

/** Lists the dated lines of one page that may be events. */
export const eventLinesOn = (view: View, record: PageRecord): PageLine[] =>
  readerFor(view).eventLines(record);

/** Lists the records of the campaign's pages that have dated lines. */
export function recordsWithDates(view: View): PageRecord[] {
  const pages = view instanceof MoveContext ? viewApart(view) : view;
  return readerFor(view)
    .recordsIn(view.entities)
    .filter(({ id, campaign }) => campaign === view.campaign.id && pageWithId(pages, id));
}
