import type { ReactNode } from 'react';
import type { EntryId } from '../../game/core';
import { useScreen, useSelector } from '../../store/context';
import type { Job } from './form';
import { Pages } from './pages';
import { printoutsOf } from './printout';

declare module '../../store/state' {
  interface ScreenState {
    /** Holds the options chosen in the print preview, while it is open. */
    printJob: Job;
    /** Lists the entries that are unticked in the preview. They stay unticked while the page is open. */
    leftOut: ReadonlySet<EntryId>;
  }
}

export function Printed(): ReactNode {
  const job = useScreen('printJob') ?? {};
  return printoutsOf(
    useSelector((state) => state),
    job,
  ).map((printout, index) => <Pages key={index} printout={printout} paper={job.paper} />);
}
