// A term is an underlined word that opens its explanation. The whole page shares one note, so a term is only a span.
import { useEffect, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

const CONTROLS = 'button, a[href], summary, [role=button], [role=option]';

/** The note keeps this many pixels from its term and from the window's edges. */
const GAP = 4;

/** Lets Tab reach a term, unless it is inside a control. Focusing that control shows its terms instead. */
function allowFocus(term: HTMLElement | null): void {
  if (term && !term.closest(CONTROLS)) term.tabIndex = 0;
}

/**
 * Underlines a word, which shows `explanation` when it is pointed at, touched or focused. A line break in the
 * explanation is kept. Without an explanation the word is plain. A click still reaches a control that holds it.
 */
export const Term = ({ explanation, children }: { explanation?: string; children: ReactNode }): ReactNode =>
  explanation ? (
    <span ref={allowFocus} className="term" aria-description={explanation}>
      {children}
    </span>
  ) : (
    children
  );

const explanationOf = (term: Element): string => term.getAttribute('aria-description') ?? '';

/** Words the note of a term, or of a control that holds some. */
const noteOf = (anchor: Element): string =>
  anchor.matches('.term')
    ? explanationOf(anchor)
    : [...anchor.querySelectorAll('.term')]
        .map((term) => `${term.textContent}: ${explanationOf(term)}`)
        .join('\n');

const termAt = ({ target }: Event): Element | undefined =>
  (target instanceof Element && target.closest('.term')) || undefined;

const explainedByFocus = ({ target }: Event): Element | undefined =>
  target instanceof Element && target.matches(`.term, :is(${CONTROLS}):focus-visible:has(.term)`)
    ? target
    : undefined;

/** Follows the term that is pointed at, or else the one that was last clicked or focused. */
function useAnchor(): Element | undefined {
  const [pointedAt, setPointedAt] = useState<Element>();
  const [chosen, setChosen] = useState<Element>();
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const choose = (anchor?: Element): void => {
      setPointedAt(undefined);
      setChosen(anchor);
    };
    // Only a pointer that moves counts, so that a new result opens no note under one that is at rest.
    addEventListener('pointermove', (event) => setPointedAt(termAt(event)), options);
    addEventListener('pointerout', (event) => event.relatedTarget ?? setPointedAt(undefined), options);
    addEventListener('click', (event) => choose(termAt(event)), options);
    addEventListener('focusin', (event) => choose(explainedByFocus(event)), options);
    addEventListener(
      'keydown',
      (event) => choose(event.key === 'Enter' || event.key === ' ' ? termAt(event) : undefined),
      options,
    );
    return () => stop.abort();
  }, []);
  return pointedAt ?? chosen;
}

/** Puts the note under its anchor, or over it where there is no room. It hides if the anchor is out of sight. */
function place(note: HTMLElement, anchor: Element): void {
  const isInSight = [...anchor.getClientRects()].some(({ x, y, width, height }) =>
    anchor.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
  );
  note.togglePopover(isInSight);
  if (!isInSight) return;
  const text = noteOf(anchor);
  if (note.textContent !== text) note.textContent = text;
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = note;
  const fitsBelow = bottom + offsetHeight + 2 * GAP <= clientHeight;
  note.style.left = `${Math.max(GAP, Math.min(left, clientWidth - offsetWidth - GAP))}px`;
  note.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - offsetHeight - GAP)}px`;
}

/** Shows the explanation of any term on the page. As a popover it lies over every dialog and scrolling box. */
export function TermNote(): ReactElement | undefined {
  const anchor = useAnchor();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const note = ref.current;
    if (!note || !anchor) return;
    const follow = (): void => place(note, anchor);
    follow();
    const changes = new MutationObserver(follow);
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-description'] });
    addEventListener('scroll', follow, { capture: true });
    return () => {
      changes.disconnect();
      removeEventListener('scroll', follow, { capture: true });
    };
  }, [anchor]);
  return anchor && <div ref={ref} popover="manual" role="tooltip" className="term-note" />;
}
