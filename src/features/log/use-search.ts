import { useEffect, useMemo, useState } from 'react';
import type { Entry, View } from '../../game/core';
import { useHistory, useStore, useView } from '../../store/context';
import { createPacer, nextTask } from '../../store/pacing';
import type { Store } from '../../store/store';
import { rowsOf, type Filter } from './rows';

export interface Search {
  query: string;
  filter: Filter;
}

export interface Found {
  /** The rows were found in this view. They are drawn in it too, since a later move may have deleted some. */
  view: View;
  /** These are newest first. */
  rows: Entry[];
  /** Counts the entries that have been looked at. */
  searched: number;
  /** A search has `failed` if storage could not give it the older entries. */
  stage: 'searching' | 'complete' | 'failed';
}

/** This many entries are searched between pauses. */
const STEP = 25;
/** This many of the newest entries are searched before the first paint. */
const AT_ONCE = 200;
/** A search reports its first result as soon as it has one, and then at intervals of this many milliseconds. */
const REPORT_EVERY = 250;

/** Searches a campaign from its newest entry to its oldest, and reports now and then what it has found. */
async function* searchCampaign(
  store: Store,
  view: View,
  { query, filter }: Search,
  signal: AbortSignal,
): AsyncGenerator<Found> {
  await nextTask();
  const pace = createPacer();
  const rows: Entry[] = [];
  let [searched, reportAt] = [0, performance.now() + REPORT_EVERY];
  try {
    for await (const entries of store.readBackwards(view.campaign.id))
      for (let end = entries.length; end > 0; end -= STEP) {
        await pace();
        if (signal.aborted) return;
        const step = entries.slice(Math.max(0, end - STEP), end);
        const wasEmpty = rows.length === 0;
        rows.push(...rowsOf(view, step, query, filter));
        searched += step.length;
        const isDue = (wasEmpty && rows.length > 0) || performance.now() >= reportAt;
        // The screen has the newest results already.
        if (!isDue || searched <= AT_ONCE) continue;
        yield { view, rows: [...rows], searched, stage: 'searching' };
        reportAt = performance.now() + REPORT_EVERY;
      }
    if (!signal.aborted) yield { view, rows, searched, stage: 'complete' };
  } catch (error) {
    if (signal.aborted) return;
    store.showError(error);
    yield { view, rows, searched, stage: 'failed' };
  }
}

/** Returns what a search of the whole campaign has found so far. It starts again whenever the campaign changes. */
export function useSearch(search: Search | undefined): Found | undefined {
  const store = useStore();
  const view = useView();
  // This is another object whenever any entry has changed.
  const projection = useHistory((records) => search && records.projection(view.campaign.id));
  const [last, setLast] = useState<{ found: Found; search: Search; projection: unknown }>();
  useEffect(() => {
    if (!search) return;
    const stop = new AbortController();
    const follow = async (): Promise<void> => {
      for await (const found of searchCampaign(store, view, search, stop.signal))
        setLast((before) => {
          // A search that has started again leaves the old rows on the screen until it has caught up with them.
          const isAgain = before?.search === search && before.found.view.campaign.id === view.campaign.id;
          const isBehind = isAgain && found.stage === 'searching' && found.searched < before.found.searched;
          return isBehind ? before : { found, search, projection };
        });
    };
    void follow();
    return () => stop.abort();
  }, [store, view, search, projection]);

  const own = last?.search === search && last?.found.view.campaign.id === view.campaign.id ? last : undefined;
  return useMemo(() => {
    if (!search) return undefined;
    if (own)
      return own.found.view === view && own.projection === projection
        ? own.found
        : { ...own.found, stage: 'searching' };
    const newest = projection?.recent.slice(-AT_ONCE) ?? [];
    const rows = rowsOf(view, newest, search.query, search.filter);
    return { view, rows, searched: newest.length, stage: 'searching' };
  }, [search, own, view, projection]);
}
