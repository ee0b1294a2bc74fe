import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { heldIn, isLive, type RecordReader } from '../../game/core';
import { useHistory, useScreen } from '../../store/context';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';
import { openDialog } from '../frame';
import { Printed } from './printed';

/** A browser takes minutes over more entries than this, so they are printed in parts. */
export const MOST_AT_ONCE = 1000;

export const printSession = (store: Store): unknown =>
  store.getState().entries.length > MOST_AT_ONCE ? openDialog(store, { name: 'preview' }) : print();

/** Throws `NotLoaded` until the session's map pictures are in memory. Printing needs nothing else loaded. */
export function expectPictures(records: RecordReader, { entries }: State): void {
  const levels = entries.filter(isLive).flatMap((entry) => heldIn(entry, 'level'));
  records.expect(
    'pictures',
    levels.flatMap(({ picture }) => picture?.id ?? []),
  );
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

  // The browser cannot wait for storage once it starts printing, so the pictures are loaded in advance.
  useHistory(expectPictures);
  // Nor can it wait while a picture is uncovered, so the players' copy is drawn as soon as it is chosen.
  const isForPlayers = useScreen('printJob')?.players;
  const paper = document.getElementById('paper');
  return (isPrinting || isForPlayers) && paper && createPortal(<Printed />, paper);
}
