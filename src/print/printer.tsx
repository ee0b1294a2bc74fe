import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { create } from 'zustand';
import { useStore } from '../store/state';
import { Pages } from './pages';
import { sheetOf, type Job } from './sheet';

/** The preview's choices, while it is open. */
export const useJob = create<{ job: Job }>(() => ({ job: {} }));

function Printed(): ReactNode {
  const { job } = useJob();
  return <Pages sheet={sheetOf(useStore(), job)} paper={job.paper} />;
}

/**
 * Draws the document only while the browser prints, so that a long log costs nothing in play.
 * The Print button and the browser's own command both come through here.
 */
export function Printer(): ReactNode {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const media = matchMedia('print');
    const stop = new AbortController();
    const { signal } = stop;
    // While it fetches a font for the paper, Chromium leaves the print medium and then returns to it.
    // The document must stay all that time, or the pages are counted without it and only the first prints.
    let isUnderWay = false;
    const show = (underWay: boolean): void => {
      isUnderWay = underWay;
      flushSync(() => setPrinting(isUnderWay || media.matches));
    };
    addEventListener('beforeprint', () => show(true), { signal });
    addEventListener('afterprint', () => show(false), { signal });
    media.addEventListener('change', () => show(isUnderWay), { signal });
    setPrinting(media.matches);
    return () => stop.abort();
  }, []);
  const paper = document.getElementById('paper');
  return isPrinting && paper && createPortal(<Printed />, paper);
}
