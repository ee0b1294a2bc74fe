import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { factsIn } from '../../game/facts';
import { heldIn } from '../../game/holdings';
import { openDialog } from '../dialogs';
import { PaperMap } from '../dungeon/fetch-paper';
import { PaperMarsh } from '../marsh/fetch';
import { getState, useHistory, useStore } from '../store';
import { fetchTools, useTools, withTools } from '../tools';

/** A browser takes minutes over more entries than this, so they are printed in parts. */
export const MOST_AT_ONCE = 1000;

export const printSession = (): unknown =>
  getState().entries.length > MOST_AT_ONCE ? openDialog({ name: 'preview' }) : withTools(() => print());

/** The browser does not wait for anything once it prints, so a session's maps are fetched beforehand. */
function useMapsAtHand(): void {
  const hasLevels = useStore(({ world }) => world.levels.size > 0);
  useEffect(() => void (hasLevels && PaperMap.fetch().catch(() => undefined)), [hasLevels]);
  const hasWalked = useStore(({ world }) => world.walked.size > 1);
  useEffect(() => void (hasWalked && PaperMarsh.fetch().catch(() => undefined)), [hasWalked]);
  useHistory((records, { entries, world }) => {
    if (world.levels.size === 0) return;
    records.expect(
      'entries',
      entries.flatMap((entry) => factsIn(entry, 'explored').map(({ site }) => site)),
    );
    const levels = entries.flatMap((entry) => (world.levels.has(entry.id) ? heldIn(entry, 'level') : []));
    records.expect(
      'pictures',
      levels.flatMap(({ picture }) => picture?.id ?? []),
    );
  });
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
  const { Printed } = useTools();
  useEffect(() => void (isPrinting && !Printed && fetchTools()), [isPrinting, Printed]);
  useMapsAtHand();
  const paper = document.getElementById('paper');
  return isPrinting && Printed && paper && createPortal(<Printed />, paper);
}
