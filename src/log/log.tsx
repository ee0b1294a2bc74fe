import { Fragment, memo, useState, type ReactElement } from 'react';
import { allLines } from '../display/form';
import { clockTime, counted } from '../display/words';
import { dayOf } from '../engine/time';
import { findWords } from '../store/finds';
import { shownEntry, useLog, type Logged } from '../store/log';
import { setState, useCampaign, useStore } from '../store/state';
import { Select, TextBox } from '../ui/fields';
import { useMore } from '../ui/more';
import { searchLog, type Filter } from './search';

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

const Row = memo(function Row({
  row: { entry, found, time },
  isOpen,
}: {
  row: Logged;
  isOpen: boolean;
}): ReactElement {
  const { display } = entry;
  const { place, headline } =
    found === undefined
      ? { ...display, headline: display.brief ?? display.headline }
      : findWords(entry, found);
  const set = found === undefined ? new Set(allLines(display.lines).flatMap((line) => line.set ?? [])) : [];
  return (
    <article>
      <button
        type="button"
        aria-current={isOpen}
        className="choice flex items-baseline gap-2"
        onClick={() => setState({ selected: entry.id })}
      >
        <span className="hint w-14 shrink-0">{clockTime(time)} </span>
        <span className="line-clamp-2 min-w-0 wrap-anywhere">
          <span className="mr-1 font-serif">{headline}</span>{' '}
          <span className="hint inline-block">{place}</span>{' '}
          <span className="caption text-accent">
            {[...set, ...(entry.copyOf ? ['backup’s version'] : [])].join(', ')}
          </span>
        </span>
      </button>
    </article>
  );
});

const BLOCK = 12;

/**
 * The browser skips a block that is out of view, so a roll lays out and paints only the top of the log.
 * Blocks are counted from the oldest of `all` the rows, so that a new row moves none to another block.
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

function Rows({ rows, isWide }: { rows: Logged[]; isWide: boolean }): ReactElement {
  const sessions = useStore((state) => state.sessions);
  const open = useStore((state) => shownEntry(state)?.id);
  const [shown, more] = useMore(rows, 200, 'entries');
  const headingOf = (row?: Logged): string | undefined =>
    row && `${isWide ? `${sessions.get(row.session)?.name} · ` : ''}Day ${dayOf(row.time)}`;
  const drawn = shown.map((row, index) => (
    <Fragment key={row.key}>
      {headingOf(row) !== headingOf(shown[index - 1]) && (
        <h3 className="caption border-rule mx-2.5 mt-1.5 border-b">{headingOf(row)}</h3>
      )}
      <Row row={row} isOpen={row.key === open} />
    </Fragment>
  ));
  return (
    <>
      {inBlocks(drawn, rows.length)}
      <div className="text-center">{more}</div>
    </>
  );
}

export function Log(): ReactElement {
  const log = useLog();
  const { session } = useCampaign();
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<Filter>('all');
  const rows = searchLog(log, session, query, filter);
  const isWide = query.trim() !== '' || filter === 'waiting';
  return (
    <>
      <div className="border-rule flex items-center gap-1.5 border-b px-2.5 py-1.5">
        <h2 className="shrink-0 font-serif font-semibold">Session log</h2>
        <TextBox
          id="log-search"
          type="search"
          className="w-0 grow"
          label="Search the campaign"
          placeholder="Search the campaign"
          value={query}
          onChange={setQuery}
        />
        <Select bare label="Filter" className="w-28" value={filter} options={FILTERS} onChange={setFilter} />
      </div>
      <p role="status" className="hint px-2.5 not-empty:pt-1">
        {isWide
          ? `${counted(rows.length, 'entry', 'entries')} in the campaign`
          : filter !== 'all' && `${counted(rows.length, 'entry', 'entries')} in this session`}
      </p>
      {/* New entries are announced once, by the screen's own status line. */}
      <div
        role="log"
        aria-label="Session log"
        aria-live="off"
        className="relative min-h-16 grow overflow-y-auto [overflow-anchor:none]"
      >
        <Rows key={`${session} ${query} ${filter}`} rows={rows} isWide={isWide} />
      </div>
    </>
  );
}
