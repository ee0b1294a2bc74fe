const MARGIN = 12;

interface Room {
  top: number;
  right: number;
  bottom: number;
  /** The nearest ancestor that clips the element can scroll. */
  scrolls?: boolean;
}

/** Returns the edges of the visible space around an element, within the window and any clipping ancestors. */
function roomAround(element: HTMLElement): Room {
  const room: Room = { top: 0, right: innerWidth, bottom: innerHeight };
  for (let box = element.parentElement; box; box = box.parentElement) {
    const { overflowY, contain } = getComputedStyle(box);
    if (overflowY === 'visible' && contain !== 'strict') continue;
    room.scrolls ??= overflowY === 'auto';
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
 * Places a message that hangs below its field so that all of it can be read. In a part that scrolls, the field
 * is given a margin to hold it, so that it covers nothing. A bar or a panel keeps its size, so there it floats.
 */
export function keepInView(message: HTMLElement | null): (() => void) | undefined {
  const field = message?.parentElement;
  if (!field) return undefined;
  const room = roomAround(message);
  const { right, bottom, height } = message.getBoundingClientRect();
  const over = right + MARGIN - room.right;
  if (over > 0) message.style.marginLeft = `${-over}px`;
  if (room.scrolls) {
    field.style.marginBottom = `${height + 4}px`;
    message.scrollIntoView({ block: 'nearest' });
    return () => void field.style.removeProperty('margin-bottom');
  }
  const fitsAbove = field.getBoundingClientRect().top - height >= room.top;
  if (bottom > room.bottom && fitsAbove) message.style.inset = 'auto auto 100% 0';
  return undefined;
}
