// These guards make a held key or a double click perform its action only once.

/** Enter repeats while it is held, and each repeat would press the button or send the form. */
function ignoreRepeats(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && event.key === 'Enter' && !isTyping) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * Installs the guards and returns a function that removes them. A button ignores the second click of a
 * double click, unless it is marked `data-repeats`, as Roll is.
 */
export function guardClicks(): () => void {
  let first: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest('button, [role^=menuitem]') : null;
    if (event.detail < 2) return void (first = control);
    // The first click may have closed a menu over a map, or put a different button under the pointer.
    const wasInMenu = first?.role?.startsWith('menuitem');
    if (wasInMenu || (control && (control !== first || !control.hasAttribute('data-repeats')))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  const stop = new AbortController();
  addEventListener('click', onClick, { capture: true, signal: stop.signal });
  addEventListener('keydown', ignoreRepeats, { capture: true, signal: stop.signal });
  return () => stop.abort();
}
