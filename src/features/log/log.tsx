import { dequal } from 'dequal';
import { Fragment, memo, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import { dayOf } from '../../engine/common';
import { namesIn, type Name } from '../../game/campaign';
import { isEventEntry } from '../../game/calendar';
import {
  allLines,
  asLogged,
  clockTime,
  counted,
  currentHeading,
  dateAndTime,
  dateOf,
  shortDateOf,
  type Entry,
  type View,
} from '../../game/core';
import { isNote } from '../../game/log';
import { useCampaign, useSelector, useStore, useView } from '../../store/context';
import { IconButton } from '../../ui/button';
import { Select, TextBox } from '../../ui/fields';
import { useMore } from '../../ui/more';
import { LinkedText } from '../binder';
import { SelectionLink, toggleTallLog, useTallLog } from '../frame';
import { useShownEntry } from '../result';
import { Fold, folded } from './folds';
import { rowsOf, type Filter } from './rows';
import { useSearch } from './use-search';

const FILTERS: [Filter, string][] = [
  ['all', 'All panels'],
  ['treasure', 'Lair treasure'],
  ['dungeon', 'Dungeon'],
  ['city', 'City ward'],
  ['marsh', 'Marsh travel'],
  ['weather', 'Weather'],
  ['other', 'Notes, dice, tables'],
  ['waiting', 'Not yet found'],
];

/** These follow the number of entries that a search has found. */
const SEARCH_WORDS = {
  searching: 'so far. Still searching…',
  complete: 'in the campaign',
  failed: 'so far. The older sessions cannot be read.',
};

interface RowProps {
  /** Links to the person or place that the row names. */
  link?: Name;
  entry: Entry;
  place: string;
  words: string;
  when: string;
  isOpen: boolean;
}

/** Compares a row's props. `link` is a new object on every render, so it alone is compared deeply. */
const isSameRow = ({ link, ...rest }: RowProps, { link: other, ...others }: RowProps): boolean =>
  dequal(link, other) && shallow(rest, others);

const Row = memo(function Row({ entry, place, words, when, isOpen, link }: RowProps): ReactElement {
  const store = useStore();
  const campaign = useCampaign();
  const set = new Set(allLines(asLogged(entry).display.lines).flatMap((line) => line.set ?? []));
  return (
    <article className="group relative">
      <button
        type="button"
        aria-current={isOpen}
        className="choice flex min-w-0 items-baseline gap-2"
        onClick={() =>
          store.select({ kind: 'entry', id: entry.id, isAsLogged: entry.asLogged !== undefined })
        }
      >
        <span
          className={`hint shrink-0 truncate ${campaign.calendar ? 'w-22' : 'w-14'}`}
          title={dateAndTime({ campaign }, entry.time)}
        >
          {when}{' '}
        </span>
        <span className="log-words" title={`${words} (${place})`}>
          <span dir="auto" className="mr-1 font-serif">
            {isNote(entry) || isEventEntry(entry) ? <LinkedText isInButton text={words} /> : words}
          </span>{' '}
          {/* An inline block would make WebKit count its line and end the row with an ellipsis. */}
          <span className="hint whitespace-nowrap">{place}</span>{' '}
          <span className="caption text-accent">{[...set].join(', ')}</span>
        </span>
      </button>
      {link && (
        <SelectionLink
          to={link.to}
          className="hint on-hover bg-wash text-accent! absolute top-0 right-0 max-w-36 truncate px-2 leading-6"
        >
          {link.name}
        </SelectionLink>
      )}
    </article>
  );
}, isSameRow);

const BLOCK = 12;

/**
 * Groups rows into blocks that the browser skips when out of view, so a roll lays out only the top of the
 * log. Blocks are counted from the oldest of `all` the rows, so a new row moves no other to another block.
 */
function inBlocks(newest: ReactElement[], all: number): ReactElement[] {
  const blocks = new Map<number, ReactElement[]>();
  newest.forEach((row, index) => {
    const block = Math.floor((all - 1 - index) / BLOCK);
    blocks.set(block, [...(blocks.get(block) ?? []), row]);
  });
  return [...blocks].map(([block, rows]) => (
    <div key={block} className="[contain-intrinsic-size:auto_20rem] [content-visibility:auto]">
      {rows}
    </div>
  ));
}

interface RowsProps {
  view: View;
  rows: Entry[];
  isWide: boolean;
}

function Rows({ view, rows, isWide }: RowsProps): ReactElement {
  const records = useSelector((state) => state.records);
  const open = useShownEntry()?.id;
  const [shown, more] = useMore(rows, 200, 'entries');
  // Today's rows give their hour, and earlier ones their day.
  const today = dayOf(view.world.clock.time);
  const whenOf = ({ time }: Entry): string =>
    isWide || dayOf(time) === today ? clockTime(time) : shortDateOf(view, time);
  const headingOf = (row?: Entry): string | undefined =>
    row && isWide ? `${records.get('sessions', row.session)?.name} · ${dateOf(view, row.time)}` : undefined;
  const lines = isWide ? shown.map((row): [Entry] => [row]) : folded(shown);
  const drawn = lines.map((line, index) => {
    const [row] = line;
    const logged = asLogged(row);
    const { place, brief, headline } = currentHeading(view, logged);
    return (
      <Fragment key={row.id}>
        {headingOf(row) !== headingOf(lines[index - 1]?.[0]) && (
          <h3 className="caption border-rule mx-2.5 mt-1.5 border-b wrap-anywhere">{headingOf(row)}</h3>
        )}
        {line.length > 1 ? (
          <Fold entries={line} when={whenOf(row)} open={open} />
        ) : (
          <Row
            entry={row}
            place={place}
            when={whenOf(row)}
            words={brief ?? headline}
            isOpen={row.id === open}
            link={namesIn(view, logged)[0]}
          />
        )}
      </Fragment>
    );
  });
  return (
    <>
      {inBlocks(drawn, rows.length - shown.length + drawn.length)}
      <div className="text-center">{more}</div>
    </>
  );
}

export function Log(): ReactElement {
  const store = useStore();
  const view = useView();
  const session = useSelector((state) => state.session.id);
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<Filter>('all');
  const isWide = query.trim() !== '' || filter === 'waiting';
  const found = useSearch(useMemo(() => (isWide ? { query, filter } : undefined), [isWide, query, filter]));
  const isTall = useTallLog();
  const own = useSelector((state) => state.entries);
  const rows = found?.rows ?? rowsOf(view, own, query, filter);
  const count = counted(rows.length, 'entry', 'entries');
  // Scroll a new row into view. Reading `scrollTop` here would force an extra layout on each roll.
  const scrolled = useRef<HTMLElement>(undefined);
  const newest = rows[0]?.id;
  useLayoutEffect(() => void scrolled.current?.scrollTo({ top: 0 }), [newest]);
  return (
    <>
      <div
        className={`border-rule flex items-center gap-1.5 border-b px-2.5 py-0.5 ${isWide || filter !== 'all' || isTall ? '' : 'log-head'}`}
      >
        <h2 className="shrink-0 font-serif font-semibold">Session log</h2>
        <TextBox
          id="log-search"
          type="search"
          className="min-h-6 w-0 grow"
          label="Search the campaign"
          placeholder="Search the campaign"
          value={query}
          onChange={setQuery}
        />
        <span className="log-tools">
          <Select
            bare
            label="Filter"
            className="min-h-6 w-28"
            value={filter}
            options={FILTERS}
            onChange={setFilter}
          />
          <IconButton
            icon={isTall ? 'down' : 'up'}
            label="Tall log"
            className="not-in-[.staged]:hidden"
            aria-pressed={isTall}
            onClick={() => toggleTallLog(store)}
          />
        </span>
      </div>
      <p role="status" aria-busy={found?.stage === 'searching'} className="hint px-2.5 not-empty:pt-1">
        {found ? `${count} ${SEARCH_WORDS[found.stage]}` : filter !== 'all' && `${count} in this session`}
      </p>
      {/* New entries are announced once, by the screen's own status line. */}
      <div
        role="log"
        aria-label="Session log"
        aria-live="off"
        className="log-rows relative min-h-10 grow overflow-y-auto [overflow-anchor:none] lg:contain-strict"
        onScroll={({ currentTarget: box }) => (scrolled.current = box.scrollTop > 0 ? box : undefined)}
      >
        <Rows key={`${session} ${query} ${filter}`} view={found?.view ?? view} rows={rows} isWide={isWide} />
      </div>
    </>
  );
}
