import type { ReactNode } from 'react';
import { create } from 'zustand';
import { useStore } from '../store';
import type { Job } from './form';
import { Pages } from './pages';
import { printoutsOf } from './printout';

/** The preview's choices, while it is open. */
export const useJob = create<{ job: Job }>(() => ({ job: {} }));

export function Printed(): ReactNode {
  const { job } = useJob();
  return printoutsOf(
    useStore((state) => state),
    job,
  ).map((printout, index) => <Pages key={index} printout={printout} paper={job.paper} />);
}
