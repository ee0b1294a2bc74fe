/** Returns an element and its ancestors, each followed by its neighbours if it is a row of a list. */
function surroundings(element: Element | null): Element[] {
  if (!element || element === document.body) return [];
  const isRow = element.matches('li, tr, article');
  const neighbours = isRow ? [element.nextElementSibling, element.previousElementSibling] : [];
  return [element, ...neighbours.filter((row) => row !== null), ...surroundings(element.parentElement)];
}

const isUsable = (element: Element): boolean =>
  element.getClientRects().length > 0 && !element.matches(':disabled');

/**
 * When the focused control is removed, hidden or disabled, this moves the focus to the next row, or else to
 * the nearest box that held the control. Tab then goes on from there, and Enter presses nothing by mistake.
 * It returns a function that stops it.
 */
export function keepFocus(): () => void {
  let around: Element[] = [];
  let timer: number | undefined;
  const restore = (): void => {
    const [last] = around;
    const isLost = document.activeElement === document.body || document.activeElement === last;
    if (!last || !isLost || isUsable(last)) return;
    const next = around.filter((element) => element instanceof HTMLElement).find(isUsable);
    if (!next) return;
    if (next.tabIndex < 0) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  };
  const remember = ({ target }: Event): void => {
    around = surroundings(target instanceof Element ? target : null);
  };
  // The check waits, since a click that closes a field has yet to focus what was clicked.
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    timer = window.setTimeout(restore);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  addEventListener('focusin', remember);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    removeEventListener('focusin', remember);
  };
}
