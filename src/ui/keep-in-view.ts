const MARGIN = 12;

/** Returns the edges of the visible space around an element, within the window and any clipping ancestors. */
function roomAround(element: HTMLElement): { top: number; right: number; bottom: number } {
  const room = { top: 0, right: innerWidth, bottom: innerHeight };
  for (let box = element.parentElement; box; box = box.parentElement) {
    const { overflowY, contain } = getComputedStyle(box);
    if (overflowY === 'visible' && contain !== 'strict') continue;
    const { top, right, bottom } = box.getBoundingClientRect();
    room.top = Math.max(room.top, top);
    room.right = Math.min(room.right, right);
    room.bottom = Math.min(room.bottom, bottom);
    // A dialog is drawn above the page, so its ancestors do not clip it.
    if (box.matches('dialog')) break;
  }
  return room;
}

/**
 * Slides a message that hangs below its field to the left, or lifts it above, until all of it can be read.
 */
export function keepInView(message: HTMLElement | null): void {
  if (!message?.parentElement) return;
  const room = roomAround(message);
  const { right, bottom, height } = message.getBoundingClientRect();
  const over = right + MARGIN - room.right;
  if (over > 0) message.style.marginLeft = `${-over}px`;
  const fitsAbove = message.parentElement.getBoundingClientRect().top - height >= room.top;
  if (bottom > room.bottom && fitsAbove) message.style.inset = 'auto auto 100% 0';
}
