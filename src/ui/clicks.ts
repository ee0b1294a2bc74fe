// A held key and a double click are each one action.

/** Enter repeats while it is held, and each repeat would press the button or send the form. */
function ignoreRepeats(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && event.key === 'Enter' && !isTyping) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Returns the function that stops listening. A button marked `data-once` ignores a double click's second half. */
export function guardClicks(): () => void {
  let first: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (event.detail < 2) first = button;
    // The first half may have put another button under the pointer.
    else if (button && (button !== first || button.hasAttribute('data-once'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  const stop = new AbortController();
  addEventListener('click', onClick, { capture: true, signal: stop.signal });
  addEventListener('keydown', ignoreRepeats, { capture: true, signal: stop.signal });
  return () => stop.abort();
}
