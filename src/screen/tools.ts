import { useEffect } from 'react';
import { create } from 'zustand';
import { messageOf, type State } from '../store/state';
import { tell, useStore } from './store';

type Tools = typeof import('./entry-tools');

/** Empty until they have arrived. */
export const useTools = create<Partial<Tools>>(() => ({}));

let fetched: Tools | undefined;

export async function fetchTools(): Promise<void> {
  try {
    fetched = await import('./entry-tools');
    useTools.setState({ ...fetched });
  } catch (error) {
    tell(`Part of the screen could not be fetched, so reload the page: ${messageOf(error)}`);
  }
}

/** Once they are here, `work` runs within the click: WebKit lets nothing be copied after it. */
export async function withTools(work: (tools: Tools) => unknown): Promise<void> {
  if (!fetched) await fetchTools();
  if (fetched) await work(fetched);
}

/** Whether there is anything for them to work on: an entry, a member or a map, or an earlier session. */
export const hasBegun = ({ entries, records }: State): boolean =>
  entries.length > 0 || records.list('things').length > 0 || records.list('sessions').length > 1;

/** Fetches them as soon as the first of those has been drawn. */
export function useToolsInTime(): void {
  const isTime = useStore(hasBegun);
  useEffect(() => void (isTime && setTimeout(fetchTools)), [isTime]);
}
